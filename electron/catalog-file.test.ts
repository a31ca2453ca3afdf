import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readCatalogFile } from './catalog-file';
import { tempFolder } from './host/testing/folders';

test.for([
  ['absent.json', 'host.cause.missing'],
  ['.', 'host.cause.folder'],
  ['text.json', 'host.cause.notJson'],
  ['list.json', 'host.cause.notACatalog'],
])('why the catalog %s cannot be read is said in words', async ([name, id]) => {
  const folder = tempFolder({ 'text.json': 'text', 'list.json': '[]' });
  expect(await readCatalogFile(join(folder, name))).toMatchObject({ message: { values: { cause: { id } } } });
});

test.for(['9.9', 'v9', '9.9.9', '0.21'])('%s is taken for a version, and the known ones are named', async (typed) => {
  expect(await readCatalogFile(typed)).toMatchObject({ message: { id: 'cli.catalog.unknown' } });
});
