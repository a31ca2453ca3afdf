import type { AccessEntry } from '../../../shared/contract/access';
import { alikeTogether } from '../../../shared/contract/alike';
import type { Message } from '../../../shared/messages';

export type FoldedKind = 'platform' | 'chat' | 'webhook' | 'job' | 'local';
export type TableRow =
  | { readonly kind: 'entry'; readonly key: string; readonly entry: AccessEntry; readonly titles: Message[] }
  | { readonly kind: 'fold'; readonly key: FoldedKind; readonly count: number; readonly isOpen: boolean };

/** The groups of rows in the table's order, each with how many rows it shows before it is unfolded. */
const SHOWN: readonly (readonly [FoldedKind, number])[] = [
  ['platform', 12],
  ['chat', 5],
  ['webhook', 3],
  ['job', 3],
  ['local', 3],
];
const ALARMS = ['danger', 'warning', undefined];

const foldOf = ({ kind }: AccessEntry): FoldedKind =>
  kind === 'routed' ? 'chat' : kind === 'service' || kind === 'unreadable' ? 'platform' : kind;

const merged = (entries: readonly AccessEntry[]) =>
  alikeTogether(entries).map((ways) => ({ kind: 'entry', key: ways.entry.key, ...ways }) as const);

/**
 * The rows of the Access table. Each group has its worst ways first, so folding hides the least alarming. The picked
 * row is never hidden.
 */
export function rowsOf(entries: readonly AccessEntry[], opened: ReadonlySet<FoldedKind>, picked?: string): TableRow[] {
  const rank = ({ alarm, isInOpenProfile }: AccessEntry) => ALARMS.indexOf(alarm) * 2 + Number(!isInOpenProfile);
  return SHOWN.flatMap(([fold, limit]): TableRow[] => {
    const rows = merged(entries.filter((entry) => foldOf(entry) === fold).toSorted((a, b) => rank(a) - rank(b)));
    if (rows.length <= limit + 1) return rows;
    const isOpen = opened.has(fold);
    const few = rows.filter(({ key }, at) => at < limit || key === picked);
    return [...(isOpen ? rows : few), { kind: 'fold', key: fold, count: rows.length - few.length, isOpen }];
  });
}
