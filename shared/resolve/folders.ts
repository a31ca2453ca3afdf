/** The folders that a column's file tools may reach. Writing implies reading. */
export interface Folders {
  readonly read: readonly string[];
  readonly write: readonly string[];
}

const segmentsOf = (folder: string): string[] =>
  folder.split(/[/\\]/u).filter((segment, at) => at === 0 || (segment !== '' && segment !== '.'));

/** By their spelling alone. The plugin also follows links, which only it can do at the time of a call. */
export function liesWithin(inner: string, outer: string): boolean {
  const segments = segmentsOf(inner);
  return !segments.includes('..') && segmentsOf(outer).every((segment, at) => segment === segments[at]);
}

function common(some: readonly string[], others: readonly string[], isWithin: typeof liesWithin): string[] {
  const inside = (inner: readonly string[], outer: readonly string[]) =>
    inner.filter((folder) => outer.some((other) => isWithin(folder, other)));
  return [...new Set([...inside(some, others), ...inside(others, some)])];
}

/** What lies within both limits. */
export function commonFolders(one: Folders, other: Folders, isWithin = liesWithin): Folders {
  const write = common(one.write, other.write, isWithin);
  const read = common([...one.read, ...one.write], [...other.read, ...other.write], isWithin);
  return { read: read.filter((folder) => !write.includes(folder)), write };
}
