import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Mapping, Value } from '../../data';
import type { ConfigDocument, Dialect } from '../../document';
import { parseConfig } from '../parse';

export function documentOf(text: string, dialect?: Dialect): ConfigDocument {
  const parsed = parseConfig(text, dialect);
  if (parsed.kind === 'problem') throw new Error(`${JSON.stringify(parsed.problem)} in ${JSON.stringify(text)}`);
  return parsed.document;
}

/** Plain objects as the Maps that config data uses. */
export function valueOf(plain: unknown): Value {
  if (Array.isArray(plain)) return plain.map(valueOf);
  if (plain === null || typeof plain !== 'object') return plain as Value;
  return new Map(Object.entries(plain).map(([key, value]) => [key, valueOf(value)])) as Mapping;
}

const folder = new URL('../../../../../shared/real-configs/', import.meta.url);

/** Configs that people published, where a copy lies beside the checkout. */
export const realConfigs = (existsSync(folder) ? readdirSync(folder) : [])
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => ({ name, text: readFileSync(new URL(name, folder), 'utf8') }));
