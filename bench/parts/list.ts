import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { CHECKOUT } from '../../e2e/support/sandbox';
import { outputOf } from '../../electron/launch/programs.js';
import { interleaved, ratio, type Figure, type Part } from '../figures';
import { createStage, SHORT, USUAL, type Size, type Stage } from '../homes';

const ROUNDS = 21;
const HERMES_ROUNDS = 5;
const LIST = [join(CHECKOUT, 'bin', 'toolboard.js'), 'list'];
const WITHOUT_NETWORK = ['--map-root-user', '--net'];

function timed({ env, folder }: Stage, program: string, args: readonly string[]) {
  return () => {
    const start = performance.now();
    execFileSync(program, args, { env, cwd: folder, stdio: 'pipe', maxBuffer: 2 ** 26 });
    return performance.now() - start;
  };
}

async function againstNode(scratch: string, size: Size, target: number): Promise<Figure[]> {
  const stage = createStage(scratch, size);
  const node = (...args: string[]) => timed(stage, process.execPath, args);
  const { bare, table, json } = await interleaved(ROUNDS, {
    bare: node('-e', '0'),
    table: node(...LIST),
    json: node(...LIST, '--json'),
  });
  const against = `${size.lines.toLocaleString('en')} lines, against \`node -e 0\``;
  return [
    ratio(`\`list\`, ${against}`, table, bare, 'ms', target),
    ratio(`\`list --json\`, ${against}`, json, bare, 'ms', target),
  ];
}

async function againstHermes(scratch: string): Promise<Figure[]> {
  const python = process.env.HERMES_PYTHON;
  if (!python || outputOf('unshare', [...WITHOUT_NETWORK, 'true']) === undefined) {
    console.error('Skipped `hermes tools list`: it needs HERMES_PYTHON, and `unshare` to keep Hermes off the network.');
    return [];
  }
  const stage = createStage(scratch, USUAL);
  const env = { ...stage.env, PATH: process.env.PATH ?? '', HERMES_DISABLE_LAZY_INSTALLS: '1' };
  const offline = (...command: string[]) => timed({ ...stage, env }, 'unshare', [...WITHOUT_NETWORK, ...command]);
  const { ours, hermes } = await interleaved(HERMES_ROUNDS, {
    ours: offline(process.execPath, ...LIST),
    hermes: offline(python, '-m', 'hermes_cli.main', 'tools', 'list'),
  });
  return [ratio('`list`, 2,000 lines, against `hermes tools list`', ours, hermes, 'ms')];
}

export const list: Part = async (scratch) => [
  ...(await againstNode(scratch, SHORT, 4)),
  ...(await againstNode(scratch, USUAL, 7)),
  ...(await againstHermes(scratch)),
];
