import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from './support/app';
import { checkbox, TELEGRAM_CONFIG } from './support/board';
import { installedPluginFiles, pluginFiles } from './support/plugin-files';
import { run, start } from './support/program';
import { CHECKOUT, isolatedEnv, makeHome } from './support/sandbox';

test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

const SOURCES = {
  async "npm pack's tarball"(scratch: string) {
    await run('npm', ['pack', '--pack-destination', scratch], { cwd: CHECKOUT });
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz'))!,
    );
  },
  /** npm clones this, so it is the last commit that is tested. */
  async 'a git URL'() {
    test.skip(!existsSync(join(CHECKOUT, '.git')), 'This copy is no git repository');
    return `git+${pathToFileURL(CHECKOUT).href.replace(/\/$/, '')}`;
  },
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, toolboard lists, edits, installs the plugin and opens the window`, async ({
    launch,
    scratch,
    home,
  }) => {
    test.setTimeout(300_000);
    const project = makeHome(join(scratch, 'project'), { 'package.json': '{}' }).path;
    await run('npm', ['install', '--prefer-offline', '--no-audit', await source(scratch)], { cwd: project });
    const modules = join(project, 'node_modules');
    expect(existsSync(join(modules, 'electron'))).toBe(true);

    const bin = join(modules, '.bin', 'toolboard');
    const isolated = isolatedEnv(scratch, home);
    const env = { ...isolated, PATH: [isolated.PATH, dirname(process.execPath)].join(delimiter) };
    const cli = (...args: string[]) => run(bin, args, { cwd: scratch, env });
    const allowed = async (): Promise<string[]> => JSON.parse(await cli('list', '--json')).surfaces.telegram.allowed;

    const before = await allowed();
    await cli('disable', 'terminal', '--platform', 'telegram');
    await cli('plugin', 'install');
    await cli('disable', 'write_file', '--platform', 'telegram');
    const after = await allowed();
    expect(before.filter((tool) => !after.includes(tool))).toEqual(['process', 'terminal', 'write_file']);
    expect(installedPluginFiles(home)).toEqual(pluginFiles());

    const { app, page } = await launch({ packageRoot: join(modules, 'toolboard') });
    await expect(checkbox(page, 'terminal toolset on Telegram')).not.toBeChecked();
    await app.close();

    if (process.platform !== 'linux') return;
    // Playwright cannot look into a window that it did not start, but an open window records its config.
    const ELECTRON_OVERRIDE_DIST_PATH = dirname(createRequire(import.meta.url)('electron') as string);
    const { child, ended } = start(bin, [], { cwd: scratch, env: { ...env, ELECTRON_OVERRIDE_DIST_PATH } });
    try {
      await expect.poll(() => existsSync(join(scratch, 'user', '.config', 'Toolboard', 'recent.json'))).toBe(true);
    } finally {
      child.kill();
    }
    expect(await ended).toMatchObject({ code: 0 });
  });
}
