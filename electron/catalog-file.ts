import { readFile } from 'node:fs/promises';
import { catalogSchema, type Catalog } from '../shared/catalog/catalog';
import type { Failure } from '../shared/host/host';
import { say } from '../shared/messages';

export async function readCatalogFile(
  path: string,
): Promise<{ readonly kind: 'read'; readonly catalog: Catalog } | Failure> {
  const failed = (cause: string): Failure => ({
    kind: 'failed',
    message: say('problem.catalog-unreadable', { path, cause }),
  });
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    // JSON's own message quotes the file, and the wrong file may hold secrets.
    return failed(error instanceof Error && 'code' in error ? String(error.code) : 'not JSON');
  }
  const { data, error } = catalogSchema.safeParse(json);
  return data
    ? { kind: 'read', catalog: data }
    : failed(`${error.issues[0]?.path.join('.') || 'the top level'} is missing or of the wrong type`);
}
