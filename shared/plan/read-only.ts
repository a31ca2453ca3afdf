import type { IntentOf } from '../contract/intents';
import { writingTools } from '../resolve/claims';
import type { ResolvedConfig } from '../resolve/installation';
import { NONE } from '../resolve/tool-set';
import { denyRowExcept } from './deny';
import { goalOf, within, type Planned } from './goal';
import { settle } from './settle';
import { planSwitch } from './switches';

/**
 * Leaves some columns only those tools of an MCP server that claim to read. The plugin denies the whole server there
 * and names the readers as exceptions, so a tool that the server adds later stays off.
 */
export function planReadOnly(config: ResolvedConfig, { row: name, columns }: IntentOf<'read-only'>): Planned {
  const row = config.inventory.rows.get(name);
  const readers = (row?.set ?? NONE) & ~writingTools(config.inventory);
  if (!row || readers === NONE)
    return planSwitch(config, { kind: 'switch', target: { kind: 'toolset', name }, columns, on: false });
  const goal = goalOf(config, { columns, off: within(columns, () => row.set & ~readers) });
  const denied = columns.reduce((next, key) => denyRowExcept(next, key, row, readers), config);
  return settle(goal, denied, { keepLists: true });
}
