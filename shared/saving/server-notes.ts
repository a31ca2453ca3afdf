import { serverToolset } from '../catalog/names';
import { promptMessage } from '../contract/history';
import type { Note } from '../contract/views';
import { promptChanges } from '../history/prompts';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences } from '../messages';
import type { Plan } from '../plan/plan';
import { isReadOnly, uncoversUnknownTools } from '../resolve/claims';
import { quiet, warning } from '../views/notes';

/** What a plan does to an MCP server besides switching its known tools. */

function filterNotes({ facts }: HomeSnapshot, { before, after }: Plan): Note[] {
  return [...after.registry.servers.values()].flatMap((is) => {
    const server = is.name;
    const was = before.registry.servers.get(server);
    const row = after.inventory.rows.get(serverToolset(server));
    if (!was || !row) return [];
    if (uncoversUnknownTools(was, is)) return warning(true, say('servers.review.open', { server }));
    if (isReadOnly(before, was) || !isReadOnly(after, is)) return [];
    const isOutOfDate = facts.mcpTools.some((listing) => listing.server === server && listing.outOfDate);
    const hasReader = row.tools.some(({ readOnly, utility }) => readOnly && !utility);
    return [
      ...quiet(is.filter === 'include', say('servers.review.readOnly', { server })),
      ...warning(!hasReader, say('servers.review.noReader', { server })),
      ...warning(isOutOfDate, say('servers.outOfDate', { server })),
    ];
  });
}

export const serverNotes = (snapshot: HomeSnapshot, plan: Plan): Note[] => [
  ...filterNotes(snapshot, plan),
  ...promptChanges(plan.before.data, plan.after.data).map((change): Note =>
    change.asks
      ? { tone: 'quiet', message: sentences(promptMessage(change), say('servers.mode.whoAnswers')) }
      : { tone: 'warning', message: promptMessage(change) },
  ),
];
