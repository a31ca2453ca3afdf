import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/folders';
import { replaceFile } from './replace-file';

test('the rename follows the last check with nothing awaited between them', async () => {
  const path = join(tempFolder({ 'config.yaml': 'old' }), 'config.yaml');
  const textsAfterChecks: string[] = [];
  function stillWanted() {
    queueMicrotask(() => textsAfterChecks.push(readFileSync(path, 'utf8')));
    return true;
  }
  expect(await replaceFile(path, 'new', { stillWanted })).toBe('replaced');
  expect(textsAfterChecks).toEqual(['new']);
});
