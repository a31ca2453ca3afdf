import { entryOf } from '../catalog/catalog';
import { guesserAmong } from '../catalog/closest';
import { GROUPS, nameLabels } from '../catalog/labels';
import { NO_MCP, RETIRED_NAMES, WILDCARDS } from '../catalog/names';
import { platformMeantBy } from '../catalog/platform-spelling';
import { mappingAt } from '../config/data';
import { memo, memoByIdentity } from '../config/memo';
import { PATHS, PLUGIN_NAME } from '../config/paths';
import { namesAt } from '../config/settings';
import type { Message } from '../messages';
import { isHermesName } from '../plan/custom';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row, Tool } from '../resolve/inventory';
import { covers, NONE, type ToolSet } from '../resolve/tool-set';
import { targetNamed, toolsetNames } from '../views/targets';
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

export const isToolsetName = (config: ResolvedConfig, name: string): boolean =>
  isHermesName(config, name) || mappingAt(config.data, PATHS.customToolsets).has(name);

export function toolCalled(config: ResolvedConfig, name: string): Tool | undefined {
  const target = targetNamed(config, name, true);
  const tool = target?.kind === 'tool' ? config.inventory.tools.get(target.name) : undefined;
  return tool?.evidence === 'standIn' ? undefined : tool;
}

/** A server that has a built-in toolset's name can only be listed as `mcp-<name>`. */
export function isShadowed({ inventory, registry }: ResolvedConfig, server: string): boolean {
  return WILDCARDS.includes(server) || registry.isStatic(server) || inventory.rows.has(server);
}

const guesser = memoByIdentity((config: ResolvedConfig) => {
  // A slip of the finger must never be read as "every tool".
  const guess = guesserAmong([...toolsetNames(config), NO_MCP].filter((name) => !WILDCARDS.includes(name)));
  return memo((name: string) => entryOf(TOOLSET_SYNONYMS, squashed(name)) ?? guess(name.trim()));
});

export function meantToolset(config: ResolvedConfig, name: string): string | undefined {
  const meant = RETIRED_NAMES.includes(name) ? undefined : guesser(config)(name);
  const server = config.inventory.rows.get(meant ?? '')?.server;
  return server === undefined || isShadowed(config, server) ? meant : server;
}

export const meantPlatform = ({ platforms }: ResolvedConfig, key: string): string | undefined =>
  platformMeantBy(key, platforms);

export const isKnownName = (config: ResolvedConfig, name: string): boolean =>
  isToolsetName(config, name) || toolCalled(config, name) !== undefined;

export const toolGuesser = memoByIdentity((inventory: ResolvedConfig['inventory']) =>
  memo(guesserAmong([...inventory.tools.keys()])),
);

/** The toolset or tool that a name is, or else was probably meant to be. */
export function meantName(config: ResolvedConfig, name: string): string | undefined {
  if (name === NO_MCP || isKnownName(config, name)) return name;
  if (mayComeFromPlugin(config, name) || RETIRED_NAMES.includes(name)) return undefined;
  return meantToolset(config, name) ?? toolGuesser(config.inventory)(name);
}

/** What `-terminal` or `no_terminal` would take away. */
export function negatedBy(config: ResolvedConfig, name: string): string | undefined {
  if (name === NO_MCP || isKnownName(config, name)) return undefined;
  const [, sign, rest] = /^(?:([-!~^])|no[_-])(.+)$/u.exec(name) ?? [];
  if (rest === undefined) return undefined;
  // `-termnal` must not pass for a slip of `terminal`, which is its opposite.
  return isKnownName(config, rest) ? rest : sign && meantName(config, rest);
}

export const otherPlugins = ({ data }: ResolvedConfig): string[] =>
  namesAt(data, PATHS.enabledPlugins).filter((name) => name !== PLUGIN_NAME);

/** No file says which toolsets a plugin has, so its name is the only clue. */
export function mayComeFromPlugin(config: ResolvedConfig, name: string): boolean {
  const word = squashed(name);
  return otherPlugins(config)
    .map(squashed)
    .some((plugin) => Math.min(plugin.length, word.length) > 2 && (plugin.includes(word) || word.includes(plugin)));
}

const ROW_ORDER = GROUPS.flatMap(({ rows }) => rows);

/** Tools for a sentence: a whole toolset by its name, the most powerful first. */
export function labelsOf({ inventory, registry }: ResolvedConfig, tools: ToolSet): Message[] {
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
