import type { Message } from '../messages';
import type { AccessEntry } from './access';

export interface AlikeWays {
  /** The first of the entries that share this row. */
  readonly entry: AccessEntry;
  readonly titles: Message[];
}

/**
 * Groups the audit's entries into rows. A profile's local platforms, such as the CLI and Desktop, share a row if they
 * have the same powers and remarks.
 */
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
