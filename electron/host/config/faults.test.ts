import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { contentsOf, tempFolder, writeFiles } from '../testing/folders';
import { failedWith, openHost, save } from '../testing/hosts';
import { lawRuns } from '../../../shared/testing/law-runs';

const OLD = 'toolsets: [web]\n';
const LARGE = 200_000;
/** Windows takes far longer to start a process. */
const KILLS = lawRuns(40);
const NOBODY = 65534;
const isRoot = process.getuid?.() === 0;
const outDir = mkdtempSync(join(tmpdir(), 'toolboard-saver-'));

const SAVER = [process.execPath, join(outDir, 'saver.cjs')];

beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, '../testing/saver.ts'),
      outDir,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'saver.cjs' } },
    },
  });
});
afterAll(() => rmSync(outDir, { recursive: true }));

/** Runs one job to its end. */
async function run([program = '', ...args]: string[], env = {}): Promise<unknown> {
  return JSON.parse((await promisify(execFile)(program, args, { env: { PATH: process.env.PATH, ...env } })).stdout);
}

/** Starts an endless job. The result kills it, and fails if it had stopped by itself. */
async function start([program = '', ...args]: string[]) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'inherit'], env: {} });
  const exit = once(child, 'exit');
  onTestFinished(() => void child.kill('SIGKILL'));
  await Promise.race([once(child.stdout, 'data'), exit]);
  return async () => {
    child.kill('SIGKILL');
    expect(await exit).toEqual([null, 'SIGKILL']);
  };
}

/** Goes before a command, to run a script first. */
const afterShell = (script: string, ...args: string[]) => [
  'sh',
  '-c',
  `${script} && shift ${args.length} && exec "$@"`,
  'sh',
  ...args,
];
const SIZE_LIMITED = afterShell('ulimit -f 16');
const OWN_MOUNTS = ['unshare', isRoot ? '-m' : '-rm'];
const mayMount = spawnSync('unshare', [...OWN_MOUNTS.slice(1), 'mount', '-t', 'tmpfs', 'none', outDir]).status === 0;

/** The old text is still there, alone, and the user is told so and why. */
const refused = (cause: string) => ({
  outcome: { ...failedWith(cause), message: { ...failedWith(cause).message, id: 'host.notSaved' } },
  text: OLD,
  names: ['config.yaml'],
});

/** A whole text is a comment of one letter. Returns a home with one, and a check that gives its present letter. */
function lettersHome(length: number) {
  const home = tempFolder({ 'config.yaml': '#'.padEnd(length, 'a') });
  function expectWhole(): string {
    const text = readFileSync(join(home, 'config.yaml'), 'utf8');
    expect(text === '#'.padEnd(length, text.charAt(1)) && text.length).toBe(length);
    return text.charAt(1);
  }
  return { home, expectWhole };
}

describe('a saver in a process of its own', () => {
  test(`${KILLS} kills at random moments leave a whole file, and block no later save`, async () => {
    const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 25 })), { seed: 1, numRuns: KILLS });
    let killsMidSave = 0;
    async function killOverAndOver() {
      const { home, expectWhole } = lettersHome(LARGE);
      for (let delay = delays.pop(); delay !== undefined; delay = delays.pop()) {
        const kill = await start([...SAVER, 'swap', home]);
        await sleep(delay);
        await kill();
        expectWhole();
        killsMidSave += readdirSync(home).length - 1;
      }
      // A killed saver's `cp` may put its temporary file back once, for the next save to remove.
      await expect
        .poll(async () => [await save(openHost({ home }), OLD), contentsOf(home)])
        .toEqual([{ kind: 'done' }, { 'config.yaml': OLD }]);
    }
    await Promise.all(Array.from({ length: 4 }, killOverAndOver));
    expect(killsMidSave).toBeGreaterThan(0);
  });

  test('racing Toolboards lose none of each other’s saves', async () => {
    const home = tempFolder();
    const outcomes = await Promise.all([0, 1, 2].map((at) => run([...SAVER, 'append', home, `${at}-`])));
    expect(outcomes).toEqual([{ kind: 'done' }, { kind: 'done' }, { kind: 'done' }]);
    expect(new Set(readFileSync(join(home, 'config.yaml'), 'utf8').trim().split('\n')).size).toBe(75);
    expect(readdirSync(home)).toEqual(['config.yaml']);
  });

  test('a reader sees only whole files while two Toolboards and another writer race', async () => {
    const { home, expectWhole } = lettersHome(LARGE);
    const kills = await Promise.all([start([...SAVER, 'swap', home]), start([...SAVER, 'swap', home])]);
    kills.push(await start([...SAVER, 'intrude', home, join(home, 'own')]));
    for (let changes = 0, last = ''; changes < 20; await sleep(1)) {
      const letter = expectWhole();
      if (letter !== last) changes++;
      last = letter;
    }
    await Promise.all(kills.map((kill) => kill()));
  });

  test.skipIf(process.platform === 'win32')('a limit on file size is refused', async () => {
    const job = [...SAVER, 'save', tempFolder({ 'config.yaml': OLD }), String(LARGE)];
    expect(await run([...SIZE_LIMITED, ...job])).toMatchObject(refused('fileSizeLimit'));
  });

  test.for([
    ['a full disk', 'mount -t tmpfs -o size=64k none "$2" && printf %s "$3" > "$1"', 'diskFull'],
    ['a file mounted by itself', 'mount --bind "$1" "$1"', 'mounted'],
    ['a read-only mount', 'mount --bind -o ro "$2" "$2"', 'readOnlyFile'],
  ] as const)('%s is refused', async ([, script, cause], { skip }) => {
    skip(!mayMount, 'this user may not mount');
    const home = tempFolder({ 'config.yaml': OLD });
    const mounted = [...OWN_MOUNTS, ...afterShell(script, join(home, 'config.yaml'), home, OLD)];
    expect(await run([...mounted, ...SAVER, 'save', home, String(LARGE)])).toMatchObject(refused(cause));
  });

  describe.skipIf(!isRoot)('for a user other than root', () => {
    function runAsNobody(job: string, owner: number, folderMode: number, fileMode: number) {
      const home = tempFolder({ 'config.yaml': OLD });
      for (const [path, mode] of [[home, folderMode] as const, [join(home, 'config.yaml'), fileMode] as const]) {
        chownSync(path, owner, owner);
        chmodSync(path, mode);
      }
      return run([...SAVER, job, home, '1'], { AS_USER: String(NOBODY) });
    }

    test.for([
      ['their own read-only file', NOBODY, 0o700, 0o400, 'readOnlyFile'],
      ['their own read-only folder', NOBODY, 0o500, 0o600, 'readOnlyFolder'],
      ['another’s file', 0, 0o777, 0o644, 'readOnlyFile'],
      ['another’s file that they may write', 0, 0o777, 0o666, 'otherOwner'],
    ] as const)('%s is refused', async ([, owner, folderMode, fileMode, cause]) => {
      expect(await runAsNobody('save', owner, folderMode, fileMode)).toMatchObject(refused(cause));
    });

    test('an unreadable file is reported', async () => {
      expect(await runAsNobody('read', 0, 0o755, 0o600)).toMatchObject(failedWith('noPermission'));
    });
  });
});

test.skipIf(process.platform === 'win32')('an update that runs out of room leaves the old plugin whole', async () => {
  const home = tempFolder();
  const pluginSource = tempFolder({ 'plugin.yaml': 'name: toolboard\n', '__init__.py': '' });
  await openHost({ home }, { pluginSource }).installPlugin();
  const before = contentsOf(home);
  writeFiles(pluginSource, { '__init__.py': 'new = 1', 'desktop/plugin.js': '/'.repeat(LARGE) });
  expect(await run([...SIZE_LIMITED, ...SAVER, 'install', home, pluginSource])).toMatchObject(
    failedWith('fileSizeLimit'),
  );
  expect(contentsOf(home)).toEqual(before);
});
