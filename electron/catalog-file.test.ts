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
