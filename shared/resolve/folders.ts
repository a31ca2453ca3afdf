/** The folders that a column's file tools may reach. Writing implies reading. */
export interface Folders {
  readonly read: readonly string[];
  readonly write: readonly string[];
}

/** Gives the path of a folder with `~` and links resolved, or as written if it cannot be located. */
export type RealFolder = (written: string) => string;

const segmentsOf = (folder: string): string[] =>
  folder.split(/[/\\]/u).filter((segment, at) => at === 0 || (segment !== '' && segment !== '.'));

/** Compares the two paths as they are given, and follows no link. */
export function liesWithin(inner: string, outer: string): boolean {
  const segments = segmentsOf(inner);
  return !segments.includes('..') && segmentsOf(outer).every((segment, at) => segment === segments[at]);
}

function common(some: readonly string[], others: readonly string[], realFolder: RealFolder): string[] {
  const inside = (inner: readonly string[], outer: readonly string[]) =>
    inner.filter((folder) => outer.some((other) => liesWithin(realFolder(folder), realFolder(other))));
  return [...new Set([...inside(some, others), ...inside(others, some)])];
}

/** What lies within both limits, however each spells a folder: `~/Recipes` lies within `/home/ana`. */
export function commonFolders(one: Folders, other: Folders, realFolder: RealFolder = (written) => written): Folders {
  const write = common(one.write, other.write, realFolder);
  const read = common([...one.read, ...one.write], [...other.read, ...other.write], realFolder);
  return { read: read.filter((folder) => !write.includes(folder)), write };
}
