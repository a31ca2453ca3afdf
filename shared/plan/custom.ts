import { closestName } from '../catalog/closest';
import { NO_MCP } from '../catalog/names';
import { mappingAt, setIn, type Path } from '../config/data';
import { MAX_BUNDLE_DEPTH } from '../config/maximums';
import { PATHS, startsWith } from '../config/paths';
import type { IntentOf } from '../contract/intents';
import { say, type Message } from '../messages';
import { bundlesIn, cycleThrough, tooDeepBundle, type Bundles } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import { isCatalogName } from '../resolve/registry';
import { NONE } from '../resolve/tool-set';
import { goalOf, type Planned } from './goal';
import { withPlugin } from './plugin';
import { managedAmong, refuse, refuseUnknown, type Refused } from './refusal';
import { settle } from './settle';
import { customPath, namesIn, pathsUnder, write, writeNames } from './write';

/**
 * What a custom toolset may be called. The name must need no quotes in a shell, and have no comma for `--toolsets a,b`.
 */
const WELL_FORMED = /^[\p{L}\p{N}][\p{L}\p{N}_.-]{0,63}$/u;

const hasEntry = (config: ResolvedConfig, name: string): boolean =>
  mappingAt(config.data, PATHS.customToolsets).has(name);

/** Whether a name is that of a toolset or an MCP server that Hermes has without the plugin. */
export const isHermesName = ({ inventory, catalog, registry }: ResolvedConfig, name: string): boolean =>
  (inventory.rows.get(name)?.kind ?? 'unrecognised') !== 'unrecognised' ||
  isCatalogName(catalog, name) ||
  registry.servers.has(name);

/** Whether Hermes already gives a name another meaning, so that a custom toolset of that name is ignored. */
const isShadowed = (config: ResolvedConfig, name: string): boolean => name === NO_MCP || isHermesName(config, name);

/** The paths of the lists that name a custom toolset. */
function usesOf(config: ResolvedConfig, name: string): Path[] {
  if (isShadowed(config, name)) return [];
  const lists = [PATHS.customToolsets, PATHS.lists].flatMap((path) => pathsUnder(config.data, path));
  return [...lists, PATHS.disabled, PATHS.topLevelToolsets].filter((path) => namesIn(config, path).includes(name));
}

const replaceUses = (start: ResolvedConfig, name: string, by: (path: Path) => readonly string[]): ResolvedConfig =>
  usesOf(start, name).reduce(
    (config, path) =>
      writeNames(config, path, [
        ...new Set(namesIn(config, path).flatMap((other) => (other === name ? by(path) : other))),
      ]),
    start,
  );

function nameFault(config: ResolvedConfig, { name, replaces }: IntentOf<'save-custom'>): Refused | undefined {
  if (replaces !== undefined && !hasEntry(config, replaces)) return refuseUnknown(replaces);
  const isNew = name !== replaces;
  if (isNew && !WELL_FORMED.test(name)) return refuse('custom-name', say('refusal.custom-name'));
  const isKept = /^(?:mcp-|hermes-|hermes$)/u.test(name) || config.inventory.tools.has(name);
  return isShadowed(config, name) || (isNew && (isKept || hasEntry(config, name)))
    ? refuse('custom-clash', say('refusal.custom-clash', { name }))
    : undefined;
}

function unknownMember({ inventory, catalog }: ResolvedConfig, member: string, bundles: Bundles): Message {
  const row = inventory.tools.get(member)?.row;
  if (row) return say('refusal.custom-tool', { member, row });
  const known = [...Object.keys(catalog.toolsets), ...inventory.rows.keys(), ...bundles.keys()];
  const meant = closestName(
    member,
    known.filter((name) => name !== member),
  );
  return meant ? say('custom.meant', { name: member, meant }) : say('refusal.unknown-name', { name: member });
}

/** Why the members of a custom toolset are refused, if they are. The toolset is already written into `config`. */
function memberFault(config: ResolvedConfig, name: string): Refused | undefined {
  const bundles = new Map([...bundlesIn(config.data)].filter(([other]) => !isShadowed(config, other)));
  const members = bundles.get(name) ?? [];
  if (members.length === 0) return refuse('custom-empty', say('refusal.custom-empty'));
  const { registry, inventory } = config;
  const exists = (member: string): boolean => {
    const kind = inventory.rows.get(member)?.kind;
    return kind ? kind !== 'unrecognised' : registry.isKnown(member) || registry.members(member) !== NONE;
  };
  const member = members.find((other) => !bundles.has(other) && !registry.servers.has(other) && !exists(other));
  if (member !== undefined) return refuse('custom-member', unknownMember(config, member, bundles));
  const cycle = cycleThrough(bundles, name);
  if (cycle) return refuse('custom-cycle', say('refusal.custom-cycle', { cycle: cycle.join(' → ') }));
  const deep = tooDeepBundle(bundles);
  return deep === undefined
    ? undefined
    : refuse('custom-depth', say('limit.bundle-depth', { name: deep, most: MAX_BUNDLE_DEPTH }));
}

/**
 * Renames a custom toolset and all its uses. Its entry keeps its place, by which the YAML editor knows it for a rename.
 */
function renamed(config: ResolvedConfig, from: string, to: string): ResolvedConfig {
  const entries = [...mappingAt(config.state.data, PATHS.customToolsets)];
  const data = setIn(
    config.state.data,
    PATHS.customToolsets,
    new Map(entries.map(([name, members]) => [name === from ? to : name, members])),
  );
  return replaceUses(config.configOf({ ...config.state, data }), from, () => [to]);
}

/** The name of a custom toolset, and those of the custom toolsets that include it, directly or not. */
function holdersOf(config: ResolvedConfig, name: string): string[] {
  const holders = new Set([name]);
  for (const held of holders) {
    for (const [other, members] of config.registry.custom) if (members.includes(held)) holders.add(other);
  }
  return [...holders];
}

/**
 * Creates, edits or renames a custom toolset. The platforms that list it get its new tools. If this activates the
 * plugin, no platform gains tools from the other custom toolsets, which start to work then.
 */
export function planSaveCustom(config: ResolvedConfig, intent: IntentOf<'save-custom'>): Planned {
  const { name, replaces = name } = intent;
  const uses = replaces === name ? [] : usesOf(config, replaces);
  const obstacle = nameFault(config, intent) ?? managedAmong(config, [customPath(replaces), ...uses]);
  if (obstacle) return obstacle;
  const edited = writeNames(config, customPath(replaces), [...new Set(intent.members)]);
  const saved = replaces === name ? edited : renamed(edited, replaces, name);
  const active = memberFault(saved, name) ?? withPlugin(saved);
  if ('kind' in active) return active;

  const holders = holdersOf(active, name);
  const released = holders.some((holder) => active.disabled.includes(holder)) ? config.registry.takes(replaces) : NONE;
  const follows = (column: string): boolean => holders.some((holder) => active.on(column).names.has(holder));
  const may = (column: string) => released | (follows(column) ? active.registry.gives(name) : NONE);
  return settle(goalOf(config, { may }), active, { keepLists: true });
}

/** Deletes a custom toolset. Each list that names it gets its members instead, so no platform's tools change. */
export function planDeleteCustom(config: ResolvedConfig, { name }: IntentOf<'delete-custom'>): Planned {
  if (!hasEntry(config, name)) return refuseUnknown(name);
  const managed = managedAmong(config, [customPath(name), ...usesOf(config, name)]);
  if (managed) return managed;
  const members = (bundlesIn(config.data).get(name) ?? []).filter((member) => member !== name);
  const inForce = (path: Path): boolean =>
    startsWith(path, PATHS.customToolsets) || (config.pluginActive && path !== PATHS.topLevelToolsets);
  const after = replaceUses(write(config, customPath(name), undefined), name, (path) => (inForce(path) ? members : []));
  return settle(goalOf(config), after);
}
