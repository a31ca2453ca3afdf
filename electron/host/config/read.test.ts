import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_CONFIG_BYTES } from '../../../shared/config/maximums';
import { writeFiles } from '../testing/folders';
import { hostWith } from '../testing/home';
import { mustRead, save } from '../testing/hosts';

test('keeps a BOM, line endings and any script, and so does a save', async () => {
  const text = '\uFEFF# 設定 🙂\r\nplatform_toolsets:\r\n  cli: [web]';
  const { host, config } = hostWith({ 'config.yaml': text });
  expect(await host.readConfig()).toEqual({ kind: 'read', text, exists: true, revision: expect.any(String) });
  expect(await save(host, text.replace('web', 'file'))).toEqual({ kind: 'done' });
  expect(readFileSync(config, 'utf8')).toBe(text.replace('web', 'file'));
});

test('tells a missing file from an empty one', async () => {
  const { host, home } = hostWith({});
  const missing = await mustRead(host);
  expect(missing).toMatchObject({ text: '', exists: false });
  writeFiles(home, { 'config.yaml': '' });
  expect(await mustRead(host)).toMatchObject({ text: '', exists: true });
  expect((await mustRead(host)).revision).not.toBe(missing.revision);
});

test.for([
  ['Latin-1', Buffer.from('a: 1\n# café\n', 'latin1'), 2],
  ['UTF-16', Buffer.from('\uFEFFa: 1\n', 'utf16le'), 1],
] as const)('refuses %s, naming the line', async ([, bytes, line]) => {
  const { host } = hostWith({ 'config.yaml': bytes });
  expect(await host.readConfig()).toMatchObject({ kind: 'failed', line });
});

test('reads a file at the size limit and refuses one past it', async () => {
  const { host, home } = hostWith({ 'config.yaml': '#'.repeat(MAX_CONFIG_BYTES) });
  expect((await host.readConfig()).kind).toBe('read');
  writeFiles(home, { 'config.yaml': '#'.repeat(MAX_CONFIG_BYTES + 1) });
  expect((await host.readConfig()).kind).toBe('failed');
});
