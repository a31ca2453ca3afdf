import { renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { LocateOptions } from '../locate';
import { contentsOf, tempFolder, writeFiles } from '../testing/folders';
import { located, openHost, save } from '../testing/hosts';
import { watchHome } from './watch';

/** Resolves to a function that makes a change and waits until a call of `onChange` has seen its result. */
async function watching(options: LocateOptions, ...folders: string[]) {
  const look = () => folders.map(contentsOf);
  let seen: unknown;
  onTestFinished(await watchHome(located(options), () => (seen = look())));
  return async (change: () => unknown) => {
    seen = undefined;
    await change();
    await vi.waitFor(() => expect(seen).toEqual(look()), { timeout: 20_000, interval: 10 });
  };
}

test('the config is followed through replacements, deletion and return', async () => {
  const home = tempFolder({ 'config.yaml': 'a: 0\n' });
  const notices = await watching({ home }, home);
  await notices(() => save(openHost({ home }), 'a: 1\n'));
  await notices(() => save(openHost({ home }), 'a: 2\n'));
  await notices(() => rmSync(join(home, 'config.yaml')));
  await notices(() => writeFiles(home, { 'config.yaml': 'a: 3\n' }));
  await notices(() => writeFiles(home, { 'config.yaml': 'a: 4\n' }));
});

test.skipIf(process.platform === 'win32')('a symlink is followed, also after it is pointed elsewhere', async () => {
  const [home, first, second] = [tempFolder(), tempFolder({ 'a.yaml': 'a: 0\n' }), tempFolder({ 'b.yaml': 'b: 0\n' })];
  symlinkSync(join(first, 'a.yaml'), join(home, 'config.yaml'));
  const notices = await watching({ home }, first, second);
  await notices(() => save(openHost({ home }), 'a: 1\n'));
  await notices(() => save(openHost({ home }), 'a: 2\n'));
  await notices(() => rmSync(join(first, 'a.yaml')));
  await notices(() => writeFiles(first, { 'a.yaml': 'a: 3\n' }));
  await notices(() => {
    symlinkSync(join(second, 'b.yaml'), join(home, 'link'));
    renameSync(join(home, 'link'), join(home, 'config.yaml'));
  });
  await notices(() => save(openHost({ home }), 'b: 1\n'));
});

test('a home is watched before it exists, and after it is made anew', async () => {
  const parent = tempFolder();
  const home = join(parent, 'not', 'yet');
  const notices = await watching({ home }, parent);
  for (const name of [
    'config.yaml',
    '.env',
    'auth.json',
    'plugins/toolboard/plugin.yaml',
    'plugins/toolboard/runtime/a.py',
    'toolboard/loaded/1.json',
    'cache/mcp_schema_cache.json',
    'gateway_state.json',
    'cron/jobs.json',
    'webhook_subscriptions.json',
  ]) {
    await notices(() => writeFiles(home, { [name]: '1' }));
  }
  await notices(() => rmSync(home, { recursive: true }));
  await notices(() => writeFiles(home, { 'config.yaml': '2' }));
});

test('sessions, code and Toolboard’s own data go unheard, even in a home made later', async () => {
  const home = join(tempFolder(), 'home');
  const onChange = vi.fn<() => void>();
  onTestFinished(await watchHome(located({ home }), onChange));
  for (const name of ['sessions/1.json', 'hermes-agent/a.py', 'cache/other.json', 'toolboard/history/1.json']) {
    writeFiles(home, { [name]: '1' });
    await sleep(100);
  }
  expect(onChange).not.toHaveBeenCalled();
});

test('a lone file is watched', async () => {
  const folder = tempFolder({ 'bot.yaml': 'a: 0\n' });
  const notices = await watching({ config: join(folder, 'bot.yaml') }, folder);
  await notices(() => writeFiles(folder, { 'bot.yaml': 'a: 1\n' }));
});
