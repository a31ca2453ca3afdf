/**
 * The command line's JSON and Toolboard's stored files call a column's key `surface`, and a list of them `surfaces`.
 * The code says `column` and `columns`, so such values are translated where they leave or enter the program.
 */

function renameKeys(value: unknown, names: ReadonlyMap<string, string>): unknown {
  if (Array.isArray(value)) return value.map((item) => renameKeys(item, names));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [names.get(key) ?? key, renameKeys(item, names)]),
  );
}

const TO_SURFACE = new Map([
  ['column', 'surface'],
  ['columns', 'surfaces'],
]);
const TO_COLUMN = new Map([...TO_SURFACE].map(([column, surface]) => [surface, column]));

/** Renames at every depth, so the value must hold no mapping whose keys the user chose. */
export const withSurfaceKeys = (value: unknown): unknown => renameKeys(value, TO_SURFACE);

/** The reverse of `withSurfaceKeys`. */
export const withColumnKeys = (value: unknown): unknown => renameKeys(value, TO_COLUMN);
