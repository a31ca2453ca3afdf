import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tempFolder } from '../testing/folders';
import { peekText } from './peek';
import { whileUnchanged } from './unchanged';

test('a file is read once it has settled, and again after it changes or goes', () => {
  const path = join(tempFolder(), 'file');
  onTestFinished(() => void vi.useRealTimers());
  const read = vi.fn((file) => peekText(file));
  const current = whileUnchanged(read);
  vi.setSystemTime(Date.now());

  writeFileSync(path, 'one');
  expect(current(path)).toBe('one');
  writeFileSync(path, 'two');
  expect(current(path)).toBe('two');

  vi.setSystemTime(Date.now() + 3_600_000);
  read.mockClear();
  expect([current(path), current(path)]).toEqual(['two', 'two']);
  expect(read).toHaveBeenCalledOnce();

  writeFileSync(path, 'three');
  expect(current(path)).toBe('three');
  rmSync(path);
  expect(current(path)).toBeUndefined();
});
