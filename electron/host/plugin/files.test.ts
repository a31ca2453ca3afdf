// What the Host says about the plugin's files, and about who has loaded them.
import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PLUGIN_IN_CHECKOUT } from '../testing/plugin';
import { pluginCopy, pluginOfVersion } from '../testing/plugin-copy';
import { hostWith } from '../testing/home';

const FIRST_RELEASE = '41f042e';
const git = (...args: string[]) => execFileSync('git', args, { cwd: PLUGIN_IN_CHECKOUT, encoding: 'utf8' });
const hasHistory = spawnSync('git', ['cat-file', '-e', FIRST_RELEASE], { cwd: PLUGIN_IN_CHECKOUT }).status === 0;
const WHOLE = ['current', 'outdated'];

const pluginIn = async (files: Record<string, string>) => (await hostWith(files).host.readHome()).plugin;

test('a copy of another version is whole, with either line ending', async () => {
  const files = Object.entries(pluginOfVersion('7.1.0')).map(([path, text]) => [path, text.replace(/\r?\n/g, '\r\n')]);
  expect(await pluginIn(Object.fromEntries(files))).toMatchObject({
    state: expect.toBeOneOf(WHOLE),
    version: '7.1.0',
  });
});

test.runIf(hasHistory)('the first release, which has no checksum, is whole', async () => {
  const paths = git('ls-tree', '-r', '--name-only', FIRST_RELEASE, 'plugin.yaml', '__init__.py', 'runtime').trim();
  const files = paths
    .split('\n')
    .map((path) => [`plugins/toolboard/${path}`, git('show', `${FIRST_RELEASE}:./${path}`)]);
  expect(WHOLE).toContain((await pluginIn(Object.fromEntries(files))).state);
});

test.for(['plugin.yaml', '__init__.py', 'runtime/plugin.py'])('a cut or missing %s is damage', async (name) => {
  const path = `plugins/toolboard/${name}`;
  const files = pluginCopy();
  const { host, home } = hostWith({ ...files, [path]: files[path]?.slice(0, 9) ?? '' });
  expect((await host.readHome()).plugin.state).toBe('damaged');
  rmSync(join(home, path));
  expect((await host.readHome()).plugin.state).toBe('damaged');
});

test('a record from before the boot is not of the process that has its number now', async () => {
  const writtenAt = (time: number) =>
    pluginIn({
      'gateway_state.json': JSON.stringify({ pid: process.pid }),
      [`toolboard/loaded/${process.pid}.json`]: JSON.stringify({
        format: 1,
        pid: process.pid,
        start_time: { atMost: Number.MAX_SAFE_INTEGER },
        startedAt: new Date(time).toISOString().replace('Z', '+00:00'),
      }),
    });
  const stale = await writtenAt(Date.now() - (uptime() + 60) * 1000);
  expect([stale.loaded, stale.processes]).toEqual([false, [{ kind: 'gateway' }]]);
  expect((await writtenAt(Date.now())).loaded).toBe(true);
});

test('the gateway has the plugin only by a record of its own', async () => {
  const record = { format: 1, version: '0.1.0', customToolsets: { ops: ['file'] } };
  const loadedBy = (pid: number) =>
    pluginIn({
      'gateway_state.json': JSON.stringify({ pid: process.pid }),
      [`toolboard/loaded/${pid}.json`]: JSON.stringify({ ...record, pid }),
    });
  expect((await loadedBy(process.ppid)).processes).toEqual([{ kind: 'gateway' }]);
  expect((await loadedBy(process.pid)).processes).toEqual([
    { kind: 'gateway', plugin: { version: '0.1.0', customToolsets: [{ name: 'ops', toolsets: ['file'] }] } },
  ]);
});
