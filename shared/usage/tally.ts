import { RENAMED_TOOLS, serverToolName, spellingsOf } from '../catalog/names';
import { memo, memoByIdentity } from '../memo';
import type { CallerCounts } from '../host/usage';
import type { Inventory } from '../resolve/inventory';

/**
 * The tool and the row that a name in Hermes' history stands for. A server that was never listed has a row, but no
 * tools.
 */
export interface CalledTool {
  readonly tool: string;
  readonly row?: string;
}

export const namerOf = memoByIdentity((inventory: Inventory) => {
  const families = [...inventory.rows.values()]
    .flatMap(({ name: row, server }) => (server === undefined ? [] : { row, prefix: serverToolName(server, '') }))
    .concat({ row: 'connections', prefix: 'connectors__' })
    .toSorted((one, other) => other.prefix.length - one.prefix.length);
  return memo((recorded: string): CalledTool => {
    const [known] = spellingsOf(recorded).flatMap((name) => inventory.toolsIn(inventory.setOf([name])));
    if (known) return { tool: known.name, row: known.row };
    const tool = Object.hasOwn(RENAMED_TOOLS, recorded) ? RENAMED_TOOLS[recorded]! : recorded;
    return { tool, row: families.find(({ prefix }) => recorded.startsWith(prefix))?.row };
  });
});

export interface Tally {
  readonly conversations: number;
  readonly requests: number;
  /** From the first message to the last. */
  readonly seconds: number;
  readonly calls: ReadonlyMap<string, number>;
  readonly refused: ReadonlyMap<string, number>;
}

export function tallyOf(inventory: Inventory, callers: readonly CallerCounts[]): Tally {
  const named = namerOf(inventory);
  const [calls, refused] = [new Map<string, number>(), new Map<string, number>()];
  let [conversations, requests, earliest, latest] = [0, 0, Infinity, 0];
  for (const each of callers) {
    const { request = 0, ...events } = each.events;
    conversations += each.conversations;
    requests += request;
    earliest = Math.min(earliest, each.earliest);
    latest = Math.max(latest, each.latest);
    for (const [event, times] of Object.entries(events)) {
      const counts = event.startsWith('called ') ? calls : refused;
      const { tool } = named(event.slice(event.indexOf(' ') + 1));
      counts.set(tool, (counts.get(tool) ?? 0) + times);
    }
  }
  return { conversations, requests, seconds: latest - earliest, calls, refused };
}
