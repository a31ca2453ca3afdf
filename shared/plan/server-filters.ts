import { isGlob, literalPattern, nameFilter } from '../config/glob';
import { PATHS } from '../config/paths';
import type { Row, Tool } from '../resolve/inventory';
import { utilitySwitch, type RunningServer } from '../resolve/server-tools';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { write, writeNames } from './write';

/** Edits of one MCP server's `tools`, which hold on every platform. */

const filterPath = ({ name }: RunningServer, key: string): string[] => [...PATHS.servers, name, 'tools', key];

const filtered = (scene: Scene, row: Row, tools: ToolSet): Tool[] =>
  scene.world.inventory.toolsIn(row.set & tools).filter(({ evidence, utility }) => evidence !== 'standIn' && !utility);

const patternsFor = (tools: readonly Tool[]): string[] =>
  tools.map(({ label }) => (isGlob(label) ? literalPattern(label) : label));

function includeOnly(scene: Scene, server: RunningServer, patterns: readonly string[]): Scene {
  // An empty `include` lets every tool through on 0.20.
  if (patterns.length > 0) return writeNames(scene, filterPath(server, 'include'), patterns);
  return write(writeNames(scene, filterPath(server, 'exclude'), ['*']), filterPath(server, 'include'), undefined);
}

/** The filter's patterns without the tools' names, unless a glob would still match one of them. */
function withoutNames(patterns: readonly string[], tools: readonly Tool[]): string[] | undefined {
  const own = new Set([...patternsFor(tools), ...tools.map(({ label }) => label).filter((label) => !isGlob(label))]);
  const rest = patterns.filter((pattern) => !own.has(pattern));
  return tools.map(({ label }) => label).some(nameFilter(rest)) ? undefined : rest;
}

export function filterOut(scene: Scene, row: Row, server: RunningServer, asked: ToolSet): Scene {
  const tools = filtered(scene, row, asked & server.passing);
  if (tools.length === 0) return scene;
  if (server.filter === 'exclude') {
    return writeNames(scene, filterPath(server, 'exclude'), [...server.exclude, ...patternsFor(tools)]);
  }
  const rest = withoutNames(server.include ?? [], tools);
  // Spelling a glob out would lose the tools that are not known.
  if (!rest && overlaps(server.passing, row.standIn)) return scene;
  return includeOnly(scene, server, rest ?? patternsFor(filtered(scene, row, server.passing & ~asked)));
}

export function letThrough(start: Scene, row: Row, server: RunningServer, asked: ToolSet, wholeServer: boolean): Scene {
  const lacking = asked & row.set & ~server.passing;
  const utilities = start.world.inventory.toolsIn(lacking).filter(({ utility }) => utility);
  const scene = utilities.reduce((next, tool) => write(next, filterPath(server, utilitySwitch(tool)), true), start);
  const remove = (next: Scene, key: string): Scene => write(next, filterPath(server, key), undefined);
  if (wholeServer && lacking !== NONE) return ['include', 'exclude'].reduce(remove, scene);

  const tools = filtered(scene, row, lacking);
  if (tools.length === 0) return scene;
  if (server.filter === 'include')
    return includeOnly(scene, server, [...(server.include ?? []), ...patternsFor(tools)]);
  const rest = withoutNames(server.exclude, tools);
  if (rest) return rest.length > 0 ? writeNames(scene, filterPath(server, 'exclude'), rest) : remove(scene, 'exclude');
  // A glob may hide tools that were never listed, so it is not lifted: the wanted ones are named instead.
  if (overlaps(server.passing, row.standIn)) return scene;
  return remove(includeOnly(scene, server, patternsFor(filtered(scene, row, server.passing | lacking))), 'exclude');
}
