import { targetNamed, toolsetNames } from '../board/targets';
import { entryOf } from '../catalog/catalog';
import { guesserAmong } from '../catalog/closest';
import { GROUPS, nameLabels } from '../catalog/labels';
import { NO_MCP, RETIRED_NAMES, WILDCARDS } from '../catalog/names';
import { platformMeantBy } from '../catalog/platform-spelling';
import { mappingAt } from '../config/data';
import { PATHS, PLUGIN_NAME } from '../config/paths';
import { namesAt } from '../config/settings';
import type { Message } from '../messages';
import type { Row, Tool } from '../resolve/inventory';
import { memo, memoByIdentity } from '../resolve/memo';
import { isCatalogName } from '../resolve/registry';
import { covers, NONE, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { squashed } from './loose';

/** What a name is, and what a wrong one was meant to be. */

const TOOLSET_SYNONYMS: Readonly<Record<string, string>> = {
  shell: 'terminal',
  bash: 'terminal',
  exec: 'terminal',
  filesystem: 'file',
  code: 'code_execution',
  python: 'code_execution',
  cron: 'cronjob',
  delegate: 'delegation',
  subagents: 'delegation',
  imagegeneration: 'image_gen',
};

/** A toolset or an MCP server that Hermes has without the plugin. */
export const isHermesName = ({ world, registry }: Scene, name: string): boolean =>
  (world.inventory.rows.get(name)?.kind ?? 'unrecognised') !== 'unrecognised' ||
  isCatalogName(world.catalog, name) ||
  registry.servers.has(name);

export const isToolsetName = (scene: Scene, name: string): boolean =>
  isHermesName(scene, name) || mappingAt(scene.data, PATHS.customToolsets).has(name);

export function toolCalled(scene: Scene, name: string): Tool | undefined {
  const target = targetNamed(scene, name, true);
  const tool = target?.kind === 'tool' ? scene.world.inventory.tools.get(target.name) : undefined;
  return tool?.evidence === 'standIn' ? undefined : tool;
}

/** A server that has a built-in toolset's name can only be listed as `mcp-<name>`. */
export function isShadowed({ world, registry }: Scene, server: string): boolean {
  return WILDCARDS.includes(server) || registry.isStatic(server) || world.inventory.rows.has(server);
}

const guesser = memoByIdentity((scene: Scene) => {
  // A slip of the finger must never be read as "every tool".
  const guess = guesserAmong([...toolsetNames(scene), NO_MCP].filter((name) => !WILDCARDS.includes(name)));
  return memo((name: string) => entryOf(TOOLSET_SYNONYMS, squashed(name)) ?? guess(name.trim()));
});

export function meantToolset(scene: Scene, name: string): string | undefined {
  const meant = RETIRED_NAMES.includes(name) ? undefined : guesser(scene)(name);
  const server = scene.world.inventory.rows.get(meant ?? '')?.server;
  return server === undefined || isShadowed(scene, server) ? meant : server;
}

export const meantPlatform = ({ world }: Scene, key: string): string | undefined =>
  platformMeantBy(key, world.surfaces);

export const isKnownName = (scene: Scene, name: string): boolean =>
  isToolsetName(scene, name) || toolCalled(scene, name) !== undefined;

const toolGuesser = memoByIdentity(({ inventory }: Scene['world']) => memo(guesserAmong([...inventory.tools.keys()])));

/** The toolset or tool that a name is, or else was probably meant to be. */
export function meantName(scene: Scene, name: string): string | undefined {
  if (name === NO_MCP || isKnownName(scene, name)) return name;
  if (mayComeFromPlugin(scene, name) || RETIRED_NAMES.includes(name)) return undefined;
  return meantToolset(scene, name) ?? toolGuesser(scene.world)(name);
}

/** What `-terminal` or `no_terminal` would take away. */
export function negatedBy(scene: Scene, name: string): string | undefined {
  if (name === NO_MCP || isKnownName(scene, name)) return undefined;
  const [, sign, rest] = /^(?:([-!~^])|no[_-])(.+)$/u.exec(name) ?? [];
  if (rest === undefined) return undefined;
  // `-termnal` must not pass for a slip of `terminal`, which is its opposite.
  return isKnownName(scene, rest) ? rest : sign && meantName(scene, rest);
}

export const otherPlugins = ({ data }: Scene): string[] =>
  namesAt(data, PATHS.enabledPlugins).filter((name) => name !== PLUGIN_NAME);

/** No file says which toolsets a plugin has, so its name is the only clue. */
export function mayComeFromPlugin(scene: Scene, name: string): boolean {
  const word = squashed(name);
  return otherPlugins(scene)
    .map(squashed)
    .some((plugin) => Math.min(plugin.length, word.length) > 2 && (plugin.includes(word) || word.includes(plugin)));
}

const ROW_ORDER = GROUPS.flatMap(({ rows }) => rows);

/** Tools for a sentence: a whole toolset by its name, the most powerful first. */
export function labelsOf({ world: { inventory }, registry }: Scene, tools: ToolSet): Message[] {
  const rank = ({ name }: Row): number => (ROW_ORDER.includes(name) ? ROW_ORDER.indexOf(name) : ROW_ORDER.length);
  const names = inventory
    .rowsIn(tools)
    .toSorted((a, b) => rank(a) - rank(b))
    .flatMap((row) => {
      const isWhole = covers(tools, row.set & registry.registered) || (row.standIn & tools) !== NONE;
      return isWhole ? (row.server ?? row.name) : inventory.toolsIn(row.set & tools).map(({ name }) => name);
    });
  return nameLabels(names);
}
