// A process of its own for the fault tests: `saver JOB HOME [ARGUMENT]`. It prints JSON.
import { readdirSync, readFileSync, renameSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '../disk/peek';
import { mustRead, openHost } from './hosts';

const [job = '', home = '', argument = ''] = process.argv.slice(2);
const host = openHost({ home }, { pluginSource: argument });
const config = join(home, 'config.yaml');
const print = (value: unknown) => writeSync(1, `${JSON.stringify(value)}\n`);

async function rewrite(change: (text: string) => string) {
  const { text, revision } = await mustRead(host);
  return host.writeConfig(change(text), revision);
}

const jobs: Record<string, () => Promise<unknown>> = {
  read: () => host.readConfig(),
  install: () => host.installPlugin(),

  /** Also reports the folder, which may be mounted for this process alone. */
  async save() {
    const outcome = await rewrite(() => '#'.repeat(Number(argument)));
    return { outcome, text: readFileSync(config, 'utf8'), names: readdirSync(home) };
  },

  /** Swaps `a` and `b` throughout the file's one comment, over and over. */
  async swap() {
    for (let turn = 0; ; turn++) {
      const outcome = await rewrite((text) => '#'.padEnd(text.length, text.endsWith('a') ? 'b' : 'a'));
      if (outcome.kind === 'failed') throw new Error(JSON.stringify(outcome));
      if (turn === 0) print('started');
    }
  },

  /** Adds 25 lines, starting over when someone else was quicker. */
  async append() {
    for (let count = 0; count < 25;) {
      const outcome = await rewrite((text) => `${text}# ${argument}${count}\n`);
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
      writeFileSync(argument, '#'.padEnd(length, ++writes % 2 ? 'c' : 'd'));
      // Windows refuses while a Toolboard reads the file.
      attempt(() => renameSync(argument, config));
    }, 7);
    return new Promise(() => undefined);
  },
};

// Only now, since that user may not be able to read the program.
if (process.env.AS_USER) {
  process.setgid?.(Number(process.env.AS_USER));
  process.setuid?.(Number(process.env.AS_USER));
}
void jobs[job]?.().then(print);
