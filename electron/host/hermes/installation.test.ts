import { createHash } from 'node:crypto';
import { chmodSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { tempFolder, writeFiles } from '../testing/folders';
import { located } from '../testing/hosts';
import { findInstallation } from './installation';
import { readVersions } from './version';

const INIT = '__version__ = "0.20.3"\n';
const CODE = {
  'hermes_cli/__init__.py': INIT,
  'hermes_cli/config_defaults.py': 'DEFAULT_CONFIG = {\n    "_config_version": 37,\n}\n',
  'venv/bin/python': '',
  'venv/lib/python3.11/site-packages/yaml.py': '',
};

const find = (home: string, PATH = '') => findInstallation(located({ home }), { HOME: home, USERPROFILE: home, PATH });

test('a profile finds the installation in its root', () => {
  const root = tempFolder();
  const folder = join(root, 'hermes-agent');
  writeFiles(folder, CODE);
  expect(find(join(root, 'profiles', 'work'))).toEqual({
    folder,
    version: '0.20.3',
    configVersion: 37,
    python: join(folder, 'venv/bin/python'),
    sitePackages: join(folder, 'venv/lib/python3.11/site-packages'),
  });
});

test('an environment recorded by the package manager beats the one beside the code', () => {
  const [root, environment] = [tempFolder(), tempFolder({ 'Scripts/python.exe': '', 'Lib/site-packages/yaml.py': '' })];
  const folder = join(root, 'hermes-agent');
  const key = createHash('sha256').update(folder).digest('hex').slice(0, 16);
  writeFiles(folder, CODE);
  writeFiles(root, { [`installs/${key}/facts.json`]: JSON.stringify({ packages: { venv: { environment } } }) });
  expect(find(root)).toMatchObject({
    python: join(environment, 'Scripts/python.exe'),
    sitePackages: join(environment, 'Lib/site-packages'),
  });
});

describe.skipIf(process.platform === 'win32')('a launcher on PATH', () => {
  function behind(script: string) {
    const bin = tempFolder({ hermes: script });
    chmodSync(join(bin, 'hermes'), 0o755);
    return find(tempFolder(), bin);
  }

  test('can be the installer’s shim', () => {
    const folder = join(tempFolder(), 'my code');
    writeFiles(folder, CODE);
    const shim = `#!/usr/bin/env bash\nexec "${folder}/venv/bin/python" "${folder}/hermes" "$@"\n`;
    expect(behind(shim)).toMatchObject({ folder, python: `${folder}/venv/bin/python` });
  });

  test('can be a wrapper that names a Python with Hermes in it', () => {
    const store = tempFolder({ 'bin/python3': '', 'lib/python3.12/site-packages/hermes_cli/__init__.py': INIT });
    expect(behind(`#! /bin/bash -e\nexport HERMES_PYTHON='${store}/bin/python3'\n`)).toMatchObject({
      folder: `${store}/lib/python3.12/site-packages`,
      python: `${store}/bin/python3`,
    });
  });

  test('can belong to an editable install', () => {
    const folder = tempFolder(CODE);
    const origin = JSON.stringify({ url: pathToFileURL(folder), dir_info: { editable: true } });
    const venv = tempFolder({
      'bin/python': '',
      'lib/python3.12/site-packages/hermes_agent-0.20.3.dist-info/direct_url.json': origin,
    });
    expect(behind(`#!${venv}/bin/python\n`)).toMatchObject({ folder, python: `${venv}/bin/python` });
  });
});

test.for([
  [{ baseVersion: '0.23.0' }, '0.23.0'],
  [{ baseVersion: '0.0.0' }, undefined],
  [{ baseVersion: '0.23.0', source: 'git', commit: 'abc' }, '0.23.0'],
  [{ baseVersion: '0.23.0', source: 'git', commit: 'older' }, undefined],
] as const)('with no literal version, the stamp %j gives %s', ([stamp, version]) => {
  const folder = tempFolder({
    'hermes_cli/__init__.py': '__version__ = _resolve()\n',
    'install-stamp.json': `\uFEFF${JSON.stringify(stamp)}`,
    '.git/HEAD': 'ref: refs/heads/main\n',
    '.git/packed-refs': 'abc refs/heads/main\n',
  });
  expect(readVersions(folder, {}).version).toBe(version);
});

test('a real Hermes is found from its launcher', ({ skip }) => {
  const python = process.env.HERMES_PYTHON ?? '';
  skip(!python, 'HERMES_PYTHON is not set');
  expect(find(tempFolder(), dirname(python))).toMatchObject({
    version: expect.stringMatching(/^\d+\.\d+/),
    configVersion: expect.any(Number),
    sitePackages: expect.stringContaining('site-packages'),
  });
});
