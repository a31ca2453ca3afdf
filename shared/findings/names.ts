import { entryOf } from '../catalog/catalog';
import { guesserAmong } from '../catalog/closest';
import { GROUPS, nameLabels } from '../catalog/labels';
import { NO_MCP, RETIRED_NAMES, WILDCARDS } from '../catalog/names';
import { platformMeantBy } from '../catalog/platform-spelling';
import { mappingAt } from '../config/data';
import { memo, memoByIdentity } from '../memo';
import { PATHS, PLUGIN_NAME } from '../config/paths';
import { namesAt } from '../config/settings';
import type { Message } from '../messages';
import { isHermesName } from '../plan/custom';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row, Tool } from '../resolve/inventory';
import { covers, NONE, type ToolSet } from '../resolve/tool-set';
import { targetNamed, toolsetNames } from '../views/targets';
import { squashed } from './loose';

/** Tells what a name in the config stands for, and what a wrong one was probably meant to be. */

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
  return tool?.knownAs === 'standIn' ? undefined : tool;
}

/** Whether an MCP server's name is also a toolset's or a wildcard, so that a list can name it only as `mcp-<name>`. */
export function isShadowed({ inventory, registry }: ResolvedConfig, server: string): boolean {
  return WILDCARDS.includes(server) || registry.isStatic(server) || inventory.rows.has(server);
}

const guesser = memoByIdentity((config: ResolvedConfig) => {
  // The wildcards are never guessed, since a typing mistake must not be mended into "every tool".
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

/** The name that an item such as `-terminal` or `no_terminal` tries to take away, if it is such an item. */
export function negatedBy(config: ResolvedConfig, name: string): string | undefined {
  if (name === NO_MCP || isKnownName(config, name)) return undefined;
  const [, sign, rest] = /^(?:([-!~^])|no[_-])(.+)$/u.exec(name) ?? [];
  if (rest === undefined) return undefined;
  // `-termnal` is read as a negated `terminal`. Taken for a mere misspelling, its fix would switch the tool on.
  return isKnownName(config, rest) ? rest : sign && meantName(config, rest);
}

export const otherPlugins = ({ data }: ResolvedConfig): string[] =>
  namesAt(data, PATHS.enabledPlugins).filter((name) => name !== PLUGIN_NAME);

/**
 * Whether a name resembles that of an enabled plugin. No file says which toolsets a plugin has, so that is the only
 * clue.
 */
export function mayComeFromPlugin(config: ResolvedConfig, name: string): boolean {
  const word = squashed(name);
  return otherPlugins(config)
    .map(squashed)
    .some((plugin) => Math.min(plugin.length, word.length) > 2 && (plugin.includes(word) || word.includes(plugin)));
}

const ROW_ORDER = GROUPS.flatMap(({ rows }) => rows);

/**
 * Names some tools for a sentence, the most powerful first. A toolset that is there as a whole goes by its own name.
 */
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
