import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { breach } from './layers.mjs';

const TABLE = { shared: ['config', 'explain history', 'board'] };

test.each([
  ['shared/board.ts', 'shared/history/service', undefined],
  ['shared/config/yaml/parse.ts', 'shared/config/data', undefined],
  ['electron/main/main.ts', 'shared/board', undefined],
  ['shared/config/yaml/parse.ts', 'shared/board', /config may import only from the lines above it/u],
  ['shared/explain/explain.ts', 'shared/history/seen', /explain may import only/u],
  ['shared/usage/service.ts', 'shared/config/data', /Give shared\/usage a line/u],
])('%s importing %s', (importer, imported, expected) => {
  expect(breach(TABLE, resolve(importer), resolve(imported))).toEqual(expected && expect.stringMatching(expected));
});
