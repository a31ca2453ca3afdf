import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { checkbox, openPlace, TELEGRAM_CONFIG } from './support/board';
import { installedPluginFiles, pluginFiles } from './support/plugin-files';
import { run } from './support/program';
import { CHECKOUT, makeHome } from './support/sandbox';
import { review, save } from './support/window';

test.skip(process.platform !== 'linux', 'It runs the Linux package');
test.use({ files: { 'config.yaml': TELEGRAM_CONFIG } });

const FUSE_OFF = '0'.charCodeAt(0);
const FUSE_ON = '1'.charCodeAt(0);

test('the package, outside the checkout, opens, switches, installs the plugin and saves', async ({
  launch,
  scratch,
  home,
}) => {
  test.setTimeout(240_000);
  await run('npm', ['run', 'package', '--', '--dir'], { cwd: CHECKOUT });
  const unpacked = readdirSync(join(CHECKOUT, 'release')).find((name) => /^linux.*unpacked$/.test(name))!;
  cpSync(join(CHECKOUT, 'release', unpacked), join(scratch, 'app'), { recursive: true });
  const executablePath = join(scratch, 'app', 'toolboard');

  expect(await getCurrentFuseWire(executablePath)).toMatchObject({
    [FuseV1Options.RunAsNode]: FUSE_OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FUSE_OFF,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: FUSE_OFF,
    [FuseV1Options.OnlyLoadAppFromAsar]: FUSE_ON,
  });

  // As from a file manager: only the user's shell knows where Hermes is.
  makeHome(join(scratch, 'user'), { '.profile': `export HERMES_HOME='${home.path}' PATH="$PATH:$HOME/programs"\n` });
  const { app, page } = await launch({ executablePath, env: { SHELL: '/bin/sh', HERMES_HOME: '' } });
  await expect.poll(() => openPlace(page)).toMatchObject({ home: home.path });
  expect(await app.evaluate(() => process.env.PATH)).toContain(join(scratch, 'user', 'programs'));

  await checkbox(page, 'terminal toolset on Telegram').click();
  await page.getByRole('searchbox').fill('write_file');
  await checkbox(page, 'write_file on Telegram').click();
  await review(page);
  await save(page);

  expect(home.read()).toContain('write_file');
  expect(home.read()).toMatch(/^# Mine\nplatform_toolsets:\n {2}telegram: \[file, web/);
  expect(installedPluginFiles(home)).toEqual(pluginFiles());
});
