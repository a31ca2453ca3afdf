// A process of its own for the fault tests: `saver JOB HOME [ARGUMENT]`. It prints JSON.
import { readdirSync, readFileSync, renameSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { mustRead, openHost, save } from './hosts';

const [job = '', home = '', argument = ''] = process.argv.slice(2);
const host = openHost({ home }, { pluginSource: argument });
const config = join(home, 'config.yaml');
const print = (value: unknown) => writeSync(1, `${JSON.stringify(value)}\n`);

const jobs: Record<string, () => Promise<unknown>> = {
  read: () => host.readConfig(),
  install: () => host.installPlugin(),

  /** Also reports the folder, which may be mounted for this process alone. */
  async save() {
    const outcome = await save(host, '#'.repeat(Number(argument)));
    return { outcome, text: readFileSync(config, 'utf8'), names: readdirSync(home) };
  },

  /** Swaps `a` and `b` throughout the file, over and over. */
  async swap() {
    for (let saves = 0; ;) {
      const { text, revision } = await mustRead(host);
      const outcome = await host.writeConfig((text.startsWith('a') ? 'b' : 'a').repeat(text.length), revision);
      if (outcome.kind === 'failed') throw new Error(JSON.stringify(outcome));
      if (outcome.kind === 'done' && ++saves === 1) print('started');
    }
  },

  /** Adds 25 lines, starting over when someone else was quicker. */
  async append() {
    for (let count = 0; count < 25;) {
      const { text, revision } = await mustRead(host);
      const outcome = await host.writeConfig(`${text}${argument}${count}\n`, revision);
      if (outcome.kind === 'failed') return outcome;
      if (outcome.kind === 'done') count++;
    }
    return { kind: 'done' };
  },

  /** Replaces the file without our lock, as Hermes does. */
  async intrude() {
    const { length } = readFileSync(config);
    print('started');
    // It alternates, so that the file keeps changing even when it outruns both Toolboards.
    let writes = 0;
    setInterval(() => {
      writeFileSync(argument, (++writes % 2 ? 'c' : 'd').repeat(length));
      renameSync(argument, config);
    }, 7);
    return new Promise(() => undefined);
  },
};

void jobs[job]?.().then(print);
