import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, utimesSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hostWith } from '../testing/home';
import { save } from '../testing/hosts';

const listOf = (path: string) => execFileSync('getfacl', ['-pn', path]).toString();

test.skipIf(process.platform === 'win32').for([
  { mode: 0o600, own: 'u:4242:r' },
  { mode: 0o600, own: 'u:4242:rw,g:4243:r' },
  { mode: 0o644, own: 'u:4242:-' },
  { mode: 0o640, folder: 'u:4244:rw' },
  { mode: 0o600, own: 'u:4242:r', folder: 'u:4244:rw,o::r' },
])('a save keeps who may use the config: %j', async ({ mode, own, folder }, { skip }) => {
  const { host, home, config } = hostWith({ 'config.yaml': 'toolsets: [web, terminal]\n' });
  chmodSync(config, mode);
  utimesSync(config, 1, 1);
  const runs = [
    own && spawnSync('setfacl', ['-m', own, config]),
    folder && spawnSync('setfacl', ['-dm', folder, home]),
  ];
  skip(
    runs.some((run) => run && run.status !== 0),
    'needs setfacl, and a file system with access control lists',
  );
  const before = listOf(config);
  expect(await save(host, 'toolsets: []\n')).toEqual({ kind: 'done' });
  expect([listOf(config), readFileSync(config, 'utf8')]).toEqual([before, 'toolsets: []\n']);
  expect(readdirSync(home)).toEqual(['config.yaml']);
});
