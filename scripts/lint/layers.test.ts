import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { banned, breach } from './layers.mjs';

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

const BANS = [
  { in: '^shared/', ban: '^node:', why: 'node' },
  { in: '^renderer/', ban: '^shared/', typesPass: true, why: 'values' },
  { in: '^features/(?<own>[^/]+)/', ban: '^features/(?!$<own>/)[^/]+/', why: 'index' },
];

test.each([
  ['shared/board.ts', 'node:fs', true, 'node'],
  ['electron/main.ts', 'node:fs', false, undefined],
  ['renderer/app/App.tsx', '../../shared/board', false, 'values'],
  ['renderer/app/App.tsx', '../../shared/board', true, undefined],
  ['features/why/Why.tsx', './parts', false, undefined],
  ['features/why/Why.tsx', '../matrix', false, undefined],
  ['features/why/Why.tsx', '../matrix/Cell', false, 'index'],
])('the ban on %s importing %s (a type: %s)', (importer, specifier, isType, why) => {
  expect(banned(BANS, resolve(importer), specifier, isType)).toBe(why);
});
