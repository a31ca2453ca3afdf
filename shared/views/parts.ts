import { labelOfKey, nameOfPart } from '../catalog/labels';
import { partKey, partKindsOf } from '../catalog/parts';
import { memoByIdentity } from '../memo';
import type { ColumnView } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';

const KINDS = ['groups', 'people', 'others', 'chat', 'job', 'route'];

/** The keys of the platforms, and of every part that has settings or can be picked. */
export function columnKeys({ platforms, chats, columns, parts, isColumn }: ResolvedConfig): string[] {
  const keys = new Set([
    ...columns.map(({ key }) => key),
    ...platforms.flatMap((platform) => partKindsOf(platform).map((kind) => partKey({ platform, kind }))),
    ...chats.map(({ platform, id }) => partKey({ platform, kind: 'chat', id })),
    ...parts,
  ]);
  return [...keys].filter(isColumn);
}

/** In the order of the matrix. */
export const partsOf = memoByIdentity(({ saved }: HomeSnapshot): ColumnView[] => {
  const views = columnKeys(saved).flatMap((key) => {
    const { part, name: given, isPaused, isUnlisted, writers } = saved.column(key);
    if (!part) return [];
    const { platform, kind, id = '' } = part;
    const state = isPaused ? 'paused' : isUnlisted && kind !== 'chat' ? 'gone' : undefined;
    const name = say('part.name', { kind, name: given ?? nameOfPart(part) });
    const view = { key, label: labelOfKey(key, given), inUse: !state, suggested: false, sharesListWith: [] };
    return { ...view, isLocal: writers === 'user', part: { platform, kind, id, name, state } } as const;
  });
  return views.toSorted((a, b) => KINDS.indexOf(a.part.kind) - KINDS.indexOf(b.part.kind));
});
