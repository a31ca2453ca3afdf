import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { writtenFolder } from './picked-folder';

const root = resolve('/accounts');
const [ana, anabel] = [join(root, 'ana'), join(root, 'anabel')];
const configOf = (user: string) => join(user, '.hermes', 'config.yaml');

test.each(['Recipes', 'Recipes/Cakes', '..old'])('%s in the user’s folder is written with ~', (name) => {
  expect(writtenFolder(join(ana, name), configOf(ana), ana)).toBe(`~/${name}`);
});

test('a folder that is not inside the user’s keeps its full path', () => {
  for (const folder of [root, ana, anabel]) expect(writtenFolder(folder, configOf(ana), ana)).toBe(folder);
});

test('another account’s config gets the full path, since ~ means another folder there', () => {
  expect(writtenFolder(join(ana, 'Recipes'), configOf(anabel), ana)).toBe(join(ana, 'Recipes'));
});
