import { NO_MCP } from '../catalog/names';
import { isGlob } from '../config/glob';
import type { Target } from '../contract/intents';
import { guessAt, unknownName } from '../contract/names';
import type { ReportsResults } from '../contract/reports';
import { say, sentences, type Message } from '../messages';
import { EVERY_SERVER } from '../plan/target';
import { bundlesIn } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import { NONE } from '../resolve/tool-set';
import { columnKeys } from '../views/parts';
import { commandTarget, toolsetNames, toolsMatching, typedNames } from '../views/targets';

/** What people try when they mean every MCP server. */
const FOR_EVERY_SERVER = ['mcp', 'mcp_servers', NO_MCP, EVERY_SERVER];

export function lookUp(
  config: ResolvedConfig,
  names: readonly string[],
  preferTool: boolean,
): ReportsResults['lookUp'] {
  const found = names.map((name) => toolsMatching(config, name) ?? commandTarget(config, name, preferTool) ?? []);
  const name = names.find((_, at) => [found[at]].flat().length === 0);
  if (name === undefined) return { kind: 'found', targets: found.flat() };
  if (name !== EVERY_SERVER && isGlob(name)) return { kind: 'failed', message: say('servers.cli.noMatch', { name }) };
  const message = FOR_EVERY_SERVER.includes(name)
    ? sentences(unknownName('any', name, []), say('cli.every-server', { count: config.registry.servers.size }))
    : unknownName('any', name, typedNames(config));
  return { kind: 'failed', message };
}

export function misspelt(config: ResolvedConfig, names: readonly string[], what: string): Message | null {
  const known = what === 'platform' ? columnKeys(config) : toolsetNames(config);
  const name = names.find((each) => !(what === 'platform' ? config.isColumn(each) : known.includes(each)));
  return name === undefined ? null : unknownName(what, name, known);
}

export function cellsFor({ inventory, registry }: ResolvedConfig, target: Target): ReportsResults['cellsOf'] {
  const { kind, name } = target;
  const isCell = kind === 'tool' || inventory.rows.has(name);
  return {
    cells: isCell ? [target] : inventory.rowsIn(registry.gives(name)).map((row) => ({ kind, name: row.name })),
    ifNone: say(registry.isKnown(name) ? 'refusal.no-tools' : 'why.dormant-bundle', { name }),
  };
}

function hintFor(config: ResolvedConfig, name: string): Message | undefined {
  if (bundlesIn(config.data).has(name)) return say('cli.idle.custom');
  const row = config.inventory.tools.get(name)?.row;
  return row === undefined ? guessAt(name, toolsetNames(config)) : say('cli.idle.tool', { row });
}

/** Warnings for the names given to `--toolsets` that select nothing. Hermes starts the session anyway. */
export const idleNames = (config: ResolvedConfig, names: readonly string[]): Message[] =>
  names
    .filter((name) => !config.registry.isKnown(name) && config.registry.gives(name) === NONE)
    .map((name) => sentences(say('cli.idle', { name }), hintFor(config, name)));
