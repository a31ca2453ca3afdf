import { KANBAN } from '../catalog/names';
import { memoByIdentity } from '../memo';
import { optsIntoKanban } from '../config/settings';
import type { Preview } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { isReadOnly } from '../resolve/claims';
import type { ResolvedConfig } from '../resolve/installation';
import { NONE, overlaps, sizeOf, unionOf } from '../resolve/tool-set';
import { layoutOf, type PlacedRow } from './layout';

type Badge = Preview['badges'][number];

function lacksOf({ capabilities, saved, sightings }: HomeSnapshot, { row, index, tools }: PlacedRow): Badge[] {
  const seen = unionOf(sightings.values(), ({ given }) => given);
  const lacks = capabilities
    .filter(({ status }) => status === 'missing')
    .map(({ badge, tools: names }) => ({
      badge,
      held: saved.inventory.setOf(names) & row.set & ~seen,
    }))
    .filter(({ held }) => held !== NONE)
    .toSorted((a, b) => sizeOf(b.held) - sizeOf(a.held));
  const [widest] = lacks;
  if (!widest) return [];
  const ofRow = { index, label: widest.badge };
  if (widest.held === row.set) return [ofRow];
  return [
    { ...ofRow, label: say('badge.some', { count: sizeOf(widest.held), badge: widest.badge }) },
    ...tools.flatMap(({ bit }, at) => {
      const lack = lacks.find(({ held }) => overlaps(held, bit));
      return lack ? { index: index + 1 + at, label: lack.badge } : [];
    }),
  ];
}

/**
 * Each row with its badges for missing capabilities. No draft changes a capability, so this is worked out once for a
 * snapshot.
 */
const lacksByRow = memoByIdentity((snapshot: HomeSnapshot) =>
  layoutOf(snapshot.saved.inventory).rows.map((placed) => ({
    ...placed,
    lacks: placed.row.kind === 'mcp' ? [] : lacksOf(snapshot, placed),
  })),
);

export function badgesOf(snapshot: HomeSnapshot, config: ResolvedConfig): Badge[] {
  return lacksByRow(snapshot).flatMap(({ row, index, lacks }): Badge[] => {
    if (row.standIn !== NONE) return [{ index, label: say('badge.unlisted') }];
    const server = config.registry.servers.get(row.server ?? '');
    if (server && server.passing !== NONE && isReadOnly(config, server))
      return [{ index, label: say('servers.badge.readOnly') }];
    if (server?.asks) return [{ index, label: say('servers.badge.asks') }];
    if (row.name === KANBAN && !optsIntoKanban(config.data)) return [{ index, label: say('badge.opt-in') }];
    return lacks;
  });
}
