import { getIn, isTruthy, mappingAt, type Mapping } from '../config/data';

/** The enabled `secrets.*` sources that could supply a variable. Only 1Password's config says which ones it does. */
export function secretSourcesFor(data: Mapping, variable: string): string[] {
  return [...mappingAt(data, ['secrets'])]
    .filter(([, source]) => isTruthy(getIn(source, ['enabled'])))
    .filter(([name, source]) => name !== 'onepassword' || mappingAt(source, ['env']).has(variable))
    .map(([name]) => name);
}
