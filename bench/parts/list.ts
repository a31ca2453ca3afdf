import { execFileSync } from 'node:child_process';
import { outputOf } from '../../scripts/setup/programs.mjs';
import { interleaved, ratio, type Figure, type Part } from '../figures';
import { createStage, SHORT, TEN_TIMES, TOOLBOARD, type Stage } from '../homes';

const HERMES_ROUNDS = 9;
const COMPARE_ROUNDS = 3;
const LIST = [TOOLBOARD, 'list'];
const WITHOUT_NETWORK = ['--map-root-user', '--net'];

function timed({ env, folder }: Stage, program: string, args: readonly string[]) {
  return () => {
    const start = performance.now();
    execFileSync(program, args, { env, cwd: folder, stdio: 'pipe', maxBuffer: 2 ** 26 });
    return performance.now() - start;
  };
}

async function againstHermes(stage: Stage): Promise<Figure[]> {
  const python = process.env.HERMES_PYTHON;
  if (!python || outputOf('unshare', [...WITHOUT_NETWORK, 'true']) === undefined) {
    console.error('Skipped `hermes tools list`: it needs HERMES_PYTHON, and `unshare` to keep Hermes off the network.');
    return [];
  }
  const env = { ...stage.env, PATH: process.env.PATH ?? '', HERMES_DISABLE_LAZY_INSTALLS: '1' };
  const offline = (...command: string[]) => timed({ ...stage, env }, 'unshare', [...WITHOUT_NETWORK, ...command]);
  const { ours, hermes } = await interleaved(HERMES_ROUNDS, {
    ours: offline(process.execPath, ...LIST),
    hermes: offline(python, '-m', 'hermes_cli.main', 'tools', 'list'),
  });
  return [ratio('`list`, against `hermes tools list`', ours, hermes, 'ms', 0.35)];
}

/** `compare` reads and resolves the home under two more catalogs than `list` does. */
async function compareAgainstList(stage: Stage): Promise<Figure> {
  const node = (...args: string[]) => timed(stage, process.execPath, args);
  const commands = { compare: node(TOOLBOARD, 'compare', '--catalog', 'latest'), list: node(...LIST) };
  const times = await interleaved(COMPARE_ROUNDS, commands);
  return ratio('`compare`, against `list`, on ten times the usual home', times.compare, times.list, 'ms', 2);
}

export const list: Part = async (scratch) => [
  ...(await againstHermes(createStage(scratch, SHORT))),
  await compareAgainstList(createStage(scratch, TEN_TIMES)),
];
