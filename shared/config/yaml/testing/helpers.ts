import { readdirSync, readFileSync } from 'node:fs';
import { publishedCases } from '../../../testing/cases';
import type { Mapping, Value } from '../../data';

export { documentOf } from '../../../testing/cases';

/** Plain objects as the Maps that config data uses. */
export function valueOf(plain: unknown): Value {
  if (Array.isArray(plain)) return plain.map(valueOf);
  if (plain === null || typeof plain !== 'object') return plain as Value;
  return new Map(Object.entries(plain).map(([key, value]) => [key, valueOf(value)])) as Mapping;
}

const FIXTURES = new URL('fixtures/', import.meta.url);

const ownConfigs = readdirSync(FIXTURES).flatMap((name) => {
  const text = readFileSync(new URL(name, FIXTURES), 'utf8').replaceAll('\r\n', '\n');
  return [
    { name, text },
    { name: `${name} from Notepad`, text: `\ufeff${text.trimEnd().replaceAll('\n', '\r\n')}` },
  ];
});

/** Configs as people and Hermes write them: our own, and the published ones where they are at hand. */
export const realConfigs = [...ownConfigs, ...publishedCases().map(({ name, yaml }) => ({ name, text: yaml }))];
