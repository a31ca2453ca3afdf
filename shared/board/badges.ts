import { KANBAN } from '../catalog/names';
import { optsIntoKanban } from '../config/settings';
import type { Preview } from '../contract/views';
import { say } from '../messages';
import { memoByIdentity } from '../resolve/memo';
import { NONE, overlaps, sizeOf, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { layoutOf, type PlacedRow } from './layout';
import { givenBy, type Situation } from './situation';
import { surfacesThatCount } from './surfaces';

type Badge = Preview['badges'][number];

/** A missing capability as a badge, which is a warning while one of `warnsFor` is on. */
interface Lack extends Omit<Badge, 'tone'> {
  readonly warnsFor: ToolSet;
}

function lacksOf({ capabilities, saved }: Situation, { row, index, tools }: PlacedRow): Lack[] {
  const lacks = capabilities
    .filter(({ status }) => status === 'missing')
    .map(({ badge, extra, tools: names }) => ({ badge, extra, held: saved.world.inventory.setOf(names) & row.set }))
    .filter(({ held }) => held !== NONE)
    .toSorted((a, b) => sizeOf(b.held) - sizeOf(a.held));
  const [widest] = lacks;
  if (!widest) return [];
  const ofRow = { index, label: widest.badge, warnsFor: widest.extra ? NONE : widest.held };
  if (widest.held === row.set) return [ofRow];
  return [
    { ...ofRow, label: say('badge.some', { count: sizeOf(widest.held), total: tools.length, badge: widest.badge }) },
    ...tools.flatMap(({ bit }, at) => {
      const lack = lacks.find(({ held }) => overlaps(held, bit));
      return lack ? { index: index + 1 + at, label: lack.badge, warnsFor: lack.extra ? NONE : bit } : [];
    }),
  ];
}

/** No draft changes a capability. */
const lacksByRow = memoByIdentity((situation: Situation) =>
  layoutOf(situation.saved.world.inventory).rows.map((placed) => ({
    ...placed,
    lacks: placed.row.kind === 'mcp' ? [] : lacksOf(situation, placed),
  })),
);

export function badgesOf(situation: Situation, scene: Scene): Badge[] {
  const on = unionOf(surfacesThatCount(situation, scene), (surface) => givenBy(scene.on(surface)));
  return lacksByRow(situation).flatMap(({ row, index, lacks }): Badge[] => {
    if (row.standIn !== NONE) return [{ index, tone: 'quiet', label: say('badge.unlisted') }];
    if (row.name === KANBAN && !optsIntoKanban(scene.data))
      return [{ index, tone: 'quiet', label: say('badge.opt-in') }];
    return lacks.map(({ warnsFor, ...badge }) => ({ ...badge, tone: overlaps(on, warnsFor) ? 'warning' : 'quiet' }));
  });
}
