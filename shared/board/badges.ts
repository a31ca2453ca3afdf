import { KANBAN } from '../catalog/names';
import { optsIntoKanban } from '../config/settings';
import type { Preview } from '../contract/views';
import { say } from '../messages';
import { NONE } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { layoutOf, type PlacedRow } from './layout';
import type { Situation } from './situation';

type Badge = Preview['badges'][number];

function prerequisiteBadges({ capabilities }: Situation, { row, index, tools }: PlacedRow): Badge[] {
  if (row.kind === 'mcp') return [];
  const lacks = capabilities
    .filter(({ status }) => status === 'missing')
    .map(({ badge, tools: names }) => ({ badge, held: tools.filter(({ name }) => names.includes(name)) }))
    .filter(({ held }) => held.length > 0)
    .toSorted((a, b) => b.held.length - a.held.length);
  const [widest] = lacks;
  if (!widest) return [];
  if (widest.held.length === tools.length) return [{ index, tone: 'warning', label: widest.badge }];
  return [
    {
      index,
      tone: 'warning',
      label: say('badge.some', { count: widest.held.length, total: tools.length, badge: widest.badge }),
    },
    ...tools.flatMap((tool, at): Badge[] => {
      const lack = lacks.find(({ held }) => held.includes(tool));
      return lack ? [{ index: index + 1 + at, tone: 'warning', label: lack.badge }] : [];
    }),
  ];
}

export function badgesOf(situation: Situation, scene: Scene): Badge[] {
  return layoutOf(scene.world.inventory).rows.flatMap((placed): Badge[] => {
    const { row, index } = placed;
    if (row.standIn !== NONE) return [{ index, tone: 'quiet', label: say('badge.unlisted') }];
    if (row.name === KANBAN && !optsIntoKanban(scene.data))
      return [{ index, tone: 'quiet', label: say('badge.opt-in') }];
    return prerequisiteBadges(situation, placed);
  });
}
