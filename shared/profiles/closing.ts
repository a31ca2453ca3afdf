import type { AccessApi } from '../contract/access';
import type { Draft } from '../contract/intents';

/**
 * The steps, after `draft`, that close each way in that Access marks as open and whose tools this board's profile
 * gives. Each way is judged after those before it are closed, since several may share a column.
 */
export async function closingOpenWays(board: AccessApi, draft: Draft): Promise<Draft> {
  const { entries } = await board.audit({ draft, reread: true, nearOpenProfile: true });
  const steps: Draft = [];
  for (const { key } of entries.filter(({ alarm, isInOpenProfile }) => alarm && isInOpenProfile)) {
    const way = await board.wayIn({ draft: [...draft, ...steps], key });
    steps.push(...(way?.closeAll?.intents ?? []));
  }
  // A routed chat's tools are closed in the profile that answers it, but its chat commands only by the plugin of this
  // profile, which has the bot.
  for (const { key } of entries.filter(
    ({ alarm, kind, isInOpenProfile }) => alarm && kind === 'routed' && !isInOpenProfile,
  )) {
    const way = await board.wayIn({ draft: [...draft, ...steps], key });
    steps.push(...(way?.advice.flatMap(({ action, profile }) => (profile ? [] : (action?.intents ?? []))) ?? []));
  }
  return steps;
}
