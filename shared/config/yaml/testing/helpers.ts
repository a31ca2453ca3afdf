import { publishedCases } from '../../../testing/cases';
import type { Mapping, Value } from '../../data';

export { documentOf } from '../../../testing/cases';

/** Plain objects as the Maps that config data uses. */
export function valueOf(plain: unknown): Value {
  if (Array.isArray(plain)) return plain.map(valueOf);
  if (plain === null || typeof plain !== 'object') return plain as Value;
  return new Map(Object.entries(plain).map(([key, value]) => [key, valueOf(value)])) as Mapping;
}

export const realConfigs = publishedCases().map(({ name, yaml }) => ({ name, text: yaml }));
