import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { catalogSchema, type Catalog } from '../shared/catalog/catalog';
import { RELEASES, releaseForVersion } from '../shared/catalog/releases';
import type { Failure } from '../shared/host/host';
import { say, type Message } from '../shared/messages';
import { causeOf, codeOf, fail } from './host/faults';

type Reading = { readonly kind: 'read'; readonly catalog: Catalog } | Failure;

const seriesOf = (version: string): string => version.split('.').slice(0, 2).join('.');

/** The catalog that an installed Hermes of that version would get, if one of its series is shipped. */
function shipped(version: string): Reading {
  const versions = RELEASES.map((release) => release.version);
  const isWhole = version.split('.').length === 3;
  return isWhole && versions.map(seriesOf).includes(seriesOf(version))
    ? { kind: 'read', catalog: { ...releaseForVersion(version).catalog, hermesVersion: version } }
    : fail('cli.catalog.unknown', { version, versions });
}

/** Also takes a version or `latest`, unless a file has that name. */
export async function readCatalogFile(path: string): Promise<Reading> {
  const version = path === 'latest' ? RELEASES.at(-1)?.version : /^v?(\d+(?:\.\d+)*)$/u.exec(path)?.[1];
  if (version && !existsSync(path)) return shipped(version);
  const failed = (cause: Message) => fail('problem.catalog-unreadable', { path, cause });
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(await readFile(path)));
  } catch (error) {
    // JSON's own message quotes the file, and the wrong file may hold secrets.
    return failed(codeOf(error) ? causeOf(error) : say('host.cause.notJson'));
  }
  const { data, error } = catalogSchema.safeParse(json);
  return data
    ? { kind: 'read', catalog: data }
    : failed(say('host.cause.notACatalog', { field: error.issues[0]?.path.join('.') || 'none' }));
}
