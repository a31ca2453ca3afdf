import type { Message } from '../messages';
import type { AccessEntry } from './access';

export interface AlikeWays {
  /** The first of them. */
  readonly entry: AccessEntry;
  readonly titles: Message[];
}

/** A profile's local platforms share a row where they are alike. */
export function alikeTogether(entries: readonly AccessEntry[]): AlikeWays[] {
  const rows = new Map<string, AlikeWays>();
  for (const entry of entries) {
    const { kind, key, profile, powers, conditional, remarks, unknown, title } = entry;
    const likeness = kind === 'local' ? JSON.stringify([profile, powers, conditional, remarks, unknown]) : key;
    const row = rows.get(likeness) ?? { entry, titles: [] };
    row.titles.push(title);
    rows.set(likeness, row);
  }
  return [...rows.values()];
}
