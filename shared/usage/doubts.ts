import { HOST_PYTHON_TOOL, SHELL_TOOL } from '../catalog/names';
import type { HiddenUse } from '../contract/usage';
import type { Inventory } from '../resolve/inventory';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { namerOf, type Tally } from './tally';

/** The tools that a script of `execute_code` can call. Hermes records none of those calls. */
const IN_SCRIPTS = ['web_search', 'web_extract', 'read_file', 'write_file', 'search_files', 'patch', SHELL_TOOL];
/** The toolsets of the review that Hermes runs in the background. It records none of those calls. */
const IN_REVIEWS = ['memory', 'skills'];

/**
 * The tools that may be in use although a column has no recorded call of them. `sharers` are the other callers that a
 * switch in the column reaches, and `gained` the tools that the column has only just got.
 */
export function doubtsOf(
  inventory: Inventory,
  own: Tally,
  sharers: Tally,
  gained: readonly string[],
): (readonly [HiddenUse, ToolSet])[] {
  const named = namerOf(inventory);
  const rows = [...inventory.rows.values()];
  const called = [...own.calls.keys(), ...sharers.calls.keys()];
  const toolsBehind = (tool: string) =>
    inventory.setOf([tool]) || (inventory.rows.get(named(tool).row ?? '')?.set ?? NONE);
  return [
    ['new', inventory.setOf(gained)],
    ['shared', unionOf(sharers.calls.keys(), toolsBehind)],
    ['script', called.includes('execute_code') ? inventory.setOf(IN_SCRIPTS) : NONE],
    ['browser', called.includes(HOST_PYTHON_TOOL) ? inventory.setOf([SHELL_TOOL]) : NONE],
    ['review', unionOf(rows, ({ name, set }) => (IN_REVIEWS.includes(name) ? set : NONE))],
    ['unlisted', unionOf(rows, ({ server, standIn }) => (server === undefined ? standIn : NONE))],
  ];
}
