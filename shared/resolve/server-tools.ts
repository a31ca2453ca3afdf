import { hasRule, type Catalog } from '../catalog/catalog';
import { serverToolset } from '../catalog/names';
import { isGlob, nameFilter } from '../config/glob';
import type { Server } from '../config/servers';
import type { Inventory, Row, Tool } from './inventory';
import { NONE, unionOf, type ToolSet } from './tool-set';

export interface RunningServer extends Server {
  /** The filter that counts: `include` wins where it is set. */
  readonly filter: 'include' | 'exclude';
  /** The tools that pass the filters, whether or not the server is enabled. */
  readonly passing: ToolSet;
  readonly registered: ToolSet;
}

export const utilitySwitch = (tool: Tool): 'resources' | 'prompts' =>
  tool.label.includes('prompt') ? 'prompts' : 'resources';

function passingTools(server: Server, row: Row, filter: RunningServer['filter']): ToolSet {
  const patterns = server[filter] ?? [];
  const matches = nameFilter(patterns);
  const passes = (tool: Tool): boolean => {
    if (tool.utility) return server[utilitySwitch(tool)];
    if (tool.knownAs === 'standIn') return filter === 'include' ? patterns.some(isGlob) : !patterns.includes('*');
    // If several tools pass the filter and get the same name in Hermes, Hermes registers none of them.
    return [tool.label, ...tool.twins].filter((label) => matches(label) === (filter === 'include')).length === 1;
  };
  return unionOf(row.tools.filter(passes), ({ bit }) => bit);
}

export function runServer(server: Server, catalog: Catalog, inventory: Inventory): RunningServer {
  const includes = server.include && (server.include.length > 0 || hasRule(catalog, 'emptyIncludeIsNothing'));
  const filter = includes ? 'include' : 'exclude';
  const row = inventory.rows.get(serverToolset(server.name));
  const passing = row ? passingTools(server, row, filter) : NONE;
  return { ...server, filter, passing, registered: server.enabled ? passing : NONE };
}
