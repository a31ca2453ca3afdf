import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { contentsOf, tempFolder, writeFiles } from './testing/folders';
import { failedWith, openHost, save } from './testing/hosts';

const OLD = 'toolsets: [web]\n';
const LARGE = 200_000;
const NOBODY = { uid: 65534, gid: 65534 };
const isRoot = process.getuid?.() === 0;
const outDir = mkdtempSync(join(tmpdir(), 'toolboard-saver-'));
const saver = join(outDir, 'saver.cjs');

beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    build: {
      ssr: fileURLToPath(new URL('testing/saver.ts', import.meta.url)),
      outDir,
      rolldownOptions: { external: [/surroundings/], output: { format: 'cjs', entryFileNames: 'saver.cjs' } },
    },
  });
  chmodSync(outDir, 0o755);
});
afterAll(() => rmSync(outDir, { recursive: true }));

/** Runs one job to its end, inside `wrapper` if there is one. */
async function run(job: string[], wrapper: string[] = [], user = {}): Promise<unknown> {
  const [program = '', ...args] = [...wrapper, process.execPath, saver, ...job];
  return JSON.parse((await promisify(execFile)(program, args, { ...user, env: { PATH: process.env.PATH } })).stdout);
}

/** Starts an endless job. The result kills it, and fails if it had stopped by itself. */
async function start(...job: string[]) {
  const child = spawn(process.execPath, [saver, ...job], { stdio: ['ignore', 'pipe', 'inherit'], env: {} });
  const exit = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  await Promise.race([once(child.stdout, 'data'), exit]);
  return async () => {
    child.kill('SIGKILL');
    expect(await exit).toEqual([null, 'SIGKILL']);
  };
}

const afterShell = (script: string, ...args: string[]) => [
  'sh',
  '-c',
  `${script} && shift ${args.length} && exec "$@"`,
  'sh',
  ...args,
];

const refused = (cause: string) => ({ outcome: failedWith(cause), text: OLD, names: ['config.yaml'] });

/** A whole text is one letter, `LARGE` times. */
function expectWhole(home: string): string {
  const text = readFileSync(join(home, 'config.yaml'), 'utf8');
  expect(text === text.charAt(0).repeat(LARGE) && text.length).toBe(LARGE);
  return text.charAt(0);
}

test('200 kills at random moments leave a whole file, and block no later save', async () => {
  const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 25 })), { seed: 1, numRuns: 200 });
  const killOverAndOver = async (home: string) => {
    for (let delay = delays.pop(); delay !== undefined; delay = delays.pop()) {
      const kill = await start('swap', home);
      await sleep(delay);
      await kill();
      expectWhole(home);
    }
    expect(await save(openHost({ home }), OLD)).toEqual({ kind: 'done' });
    expect(contentsOf(home)).toEqual({ 'config.yaml': OLD });
  };
  await Promise.all(Array.from({ length: 4 }, () => killOverAndOver(tempFolder({ 'config.yaml': 'a'.repeat(LARGE) }))));
});

test('racing Toolboards lose none of each other’s saves', async () => {
  const home = tempFolder();
  const outcomes = await Promise.all(['a', 'b', 'c'].map((name) => run(['append', home, name])));
  expect(outcomes).toEqual([{ kind: 'done' }, { kind: 'done' }, { kind: 'done' }]);
  expect(new Set(readFileSync(join(home, 'config.yaml'), 'utf8').trim().split('\n')).size).toBe(75);
  expect(readdirSync(home)).toEqual(['config.yaml']);
});

test('a reader sees only whole files while two Toolboards and another writer race', async () => {
  const home = tempFolder({ 'config.yaml': 'a'.repeat(LARGE) });
  const kills = await Promise.all([start('swap', home), start('swap', home)]);
  kills.push(await start('intrude', home, join(home, 'own')));
  for (let changes = 0, last = ''; changes < 20; await sleep(1)) {
    const letter = expectWhole(home);
    if (letter !== last) changes++;
    last = letter;
  }
  await Promise.all(kills.map((kill) => kill()));
});

describe.skipIf(process.platform === 'win32')('under a limit on file size', () => {
  const limited = afterShell('ulimit -f 16');

  test('a save is refused', async () => {
    const home = tempFolder({ 'config.yaml': OLD });
    expect(await run(['save', home, String(LARGE)], limited)).toMatchObject(refused('fileSizeLimit'));
  });

  test('an update leaves the old plugin whole', async () => {
    const home = tempFolder();
    const pluginSource = tempFolder({ 'plugin.yaml': 'name: toolboard\n', '__init__.py': '' });
    await openHost({ home }, { pluginSource }).installPlugin();
    const before = contentsOf(home);
    writeFiles(pluginSource, { '__init__.py': 'new = 1', 'desktop/plugin.js': '/'.repeat(LARGE) });
    expect(await run(['install', home, pluginSource], limited)).toMatchObject(failedWith('fileSizeLimit'));
    expect(contentsOf(home)).toEqual(before);
  });
});

describe('with mounts of its own', () => {
  const flags = isRoot ? '-m' : '-rm';
  const mayMount = spawnSync('unshare', [flags, 'mount', '-t', 'tmpfs', 'none', outDir]).status === 0;
  const saveAfter = (script: string, home: string) =>
    run(['save', home, String(LARGE)], ['unshare', flags, ...afterShell(script, join(home, 'config.yaml'), home, OLD)]);

  test.for([
    ['a full disk', 'mount -t tmpfs -o size=64k none "$2" && printf %s "$3" > "$1"', 'diskFull'],
    ['a file mounted by itself', 'mount --bind "$1" "$1"', 'mounted'],
    ['a read-only mount', 'mount --bind -o ro "$2" "$2"', 'readOnlyFile'],
  ] as const)('%s is refused', async ([, script, cause], { skip }) => {
    skip(!mayMount, 'this user may not mount');
    expect(await saveAfter(script, tempFolder({ 'config.yaml': OLD }))).toMatchObject(refused(cause));
  });
});

test('another user’s file is not taken over, and an unreadable one is reported', async ({ skip }) => {
  skip(!isRoot || spawnSync(process.execPath, ['-c', saver], NOBODY).status !== 0, 'cannot run as a second user');
  const home = tempFolder({ 'config.yaml': OLD });
  chmodSync(home, 0o777);
  chmodSync(join(home, 'config.yaml'), 0o666);
  expect(await run(['save', home, '1'], [], NOBODY)).toMatchObject(refused('otherOwner'));
  chmodSync(join(home, 'config.yaml'), 0o600);
  expect(await run(['read', home], [], NOBODY)).toMatchObject(failedWith('noPermission'));
});
