/** The folders that a column's file tools may reach. Writing implies reading. */
export interface Folders {
  readonly read: readonly string[];
  readonly write: readonly string[];
}

/** Gives the path of a folder with `~` and links resolved. Undefined if it is not known, as in WSL or a container. */
export type RealFolder = (written: string) => string | undefined;

const segmentsOf = (folder: string): string[] =>
  folder.split(/[/\\]/u).filter((segment, at) => at === 0 || (segment !== '' && segment !== '.'));

/** Compares the two paths as they are given, and follows no link. */
export function liesWithin(inner: string, outer: string): boolean {
  const segments = segmentsOf(inner);
  return !segments.includes('..') && segmentsOf(outer).every((segment, at) => segment === segments[at]);
}

function common(some: readonly string[], others: readonly string[], realFolder: RealFolder): string[] {
  const isWithin = (inner: string, outer: string) => liesWithin(realFolder(inner) ?? inner, realFolder(outer) ?? outer);
  const overlapOf = (one: string, other: string): string[] => {
    if (isWithin(one, other)) return [one];
    if (isWithin(other, one)) return [other];
    // Folders that cannot be located may be two spellings of one place, so Toolboard takes the wider reading.
    return realFolder(one) && realFolder(other) ? [] : [one];
  };
  return [...new Set(some.flatMap((one) => others.flatMap((other) => overlapOf(one, other))))];
}

/** What lies within both limits, however each spells a folder: `~/Recipes` lies within `/home/ana`. */
export function commonFolders(one: Folders, other: Folders, realFolder: RealFolder = (written) => written): Folders {
  const write = common(one.write, other.write, realFolder);
  const read = common([...one.read, ...one.write], [...other.read, ...other.write], realFolder);
  return { read: read.filter((folder) => !write.includes(folder)), write };
}
