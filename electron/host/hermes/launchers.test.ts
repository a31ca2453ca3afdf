import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder, writeFiles } from '../testing/folders';
import { located } from '../testing/hosts';
import { PYTHON } from '../testing/plugin';
import { findInstallation } from './installation';
import { openHome } from './testing/homes';
import { tinyHermes } from './testing/tiny-hermes';

function writeProgram(folder: string, name: string, script: string) {
  writeFiles(folder, { [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, name), 0o755);
}

/** A Hermes that cannot start until its bootstrap has found its packages. */
function install(parent: string, packages = "os.environ['HERMES_HOME']") {
  writeFiles(parent, {
    ...tinyHermes('import dependency'),
    'packages/dependency.py': '',
    'hermes-agent/hermes_bootstrap.py': `import os, sys\nsys.path.append(os.path.join(${packages}, 'packages'))\n`,
  });
}

describe.skipIf(!PYTHON || process.platform === 'win32')(
  'installs (need TOOLBOARD_PYTHON)',
  { timeout: 60_000 },
  () => {
    function sourceInstall(answer: string) {
      const [owner, user] = [tempFolder(), tempFolder()];
      install(owner);
      writeProgram(owner, 'hermes-agent/.hermes/bin/hermes', `[ "$1" = --print-runtime-command ] && ${answer}`);
      writeProgram(user, '.local/bin/hermes', `exec ${owner}/hermes-agent/.hermes/bin/hermes "$@"`);
      return openHome({}, { HOME: user });
    }

    test('a source install is started by its launcher, and only on request', async () => {
      const { home, ask, status } = sourceInstall(`echo '${JSON.stringify([PYTHON, '-I', '-c', 'pass'])}'`);
      expect(await ask()).toMatchObject({ failure: undefined, state: 'confirmed', maySyncPackages: true });
      writeFiles(home, { 'config.yaml': 'platform_toolsets: {cli: [web]}' });
      expect(await status()).toMatchObject({ state: 'outdated', isDue: false });
    });

    test('a launcher that names no Python is said to', async () => {
      expect((await sourceInstall('exit 3').ask()).failure).toMatchObject({ values: { status: '3' } });
    });

    test.for([
      ['macOS', 'Applications/Hermes Agent.app/Contents/Resources', undefined],
      ['Store', 'WindowsApps/NousResearch.Hermes_1.1.0/app/resources', 'ProgramFiles'],
      ['AppImage', 'resources', 'APPDIR'],
      ['linked', 'elsewhere', undefined],
    ])('the %s app is started with its own Python', async ([kind, resources, variable]) => {
      const user = tempFolder();
      const payload = join(user, resources, 'agent-payload');
      install(payload, JSON.stringify(payload));
      writeProgram(payload, 'tools/python-3.14.0/bin/python3', `exec "${PYTHON}" "$@"`);
      writeProgram(payload, 'bin/hermes', 'exit 2');
      mkdirSync(join(user, '.local/bin'), { recursive: true });
      if (kind === 'linked') symlinkSync(join(payload, 'bin/hermes'), join(user, '.local/bin/hermes'));
      const { ask } = openHome({}, { HOME: user, ...(variable && { [variable]: user }) });
      expect(await ask()).toMatchObject({ failure: undefined, state: 'confirmed', maySyncPackages: false });
    });

    test('a launcher counts only in an absolute folder of PATH', () => {
      const [home, folder] = [tempFolder(), tempFolder({ 'hermes_cli/__init__.py': '' })];
      writeProgram(folder, 'hermes', '');
      const found = (PATH: string) => findInstallation(located({ home }), { HOME: home, PATH })?.folder;
      expect(found(folder)).toBe(folder);
      expect(found(`:.:${relative('', folder)}`)).not.toBe(folder);
    });
  },
);
