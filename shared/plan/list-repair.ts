import { BUNDLE_PREFIX, CONTEXT_ENGINE, KANBAN } from '../catalog/names';
import { getIn } from '../config/data';
import { listPath, PATHS } from '../config/paths';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { isPlain, isRemoved } from '../resolve/platform-names';
import { rowTools } from '../resolve/reach';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { addNames, write, writeNames } from './write';

/** What is wrong with one platform key's list, over all the columns that read it. */
export interface ListNeeds {
  readonly key: string;
  readonly wanted: ToolSet;
  surplus(config: ResolvedConfig): ToolSet;
  /** Wanted tools that are not there and that a list can give. */
  lacking(config: ResolvedConfig): ToolSet;
}

/** Plain names that have no tools of their own. */
export const FILLERS = [CONTEXT_ENGINE, 'stt'];
/** Each round mends one kind of fault; a list settles in five or six. */
const MOST_ROUNDS = 12;

/** What a list gets from its custom toolsets. Naming any of it again would outlast their later edits. */
export const bundledIn = ({ registry }: ResolvedConfig, list: readonly string[]): ToolSet =>
  unionOf(list, (name) => (registry.custom.has(name) ? registry.gives(name) : NONE));

/** The row's own name, unless a smaller toolset gives the lacking tools without unwanted ones. */
function nameForRow(config: ResolvedConfig, row: Row, lacking: ToolSet, wanted: ToolSet): string | undefined {
  const { gives } = config.registry;
  const fits = (name: string): boolean =>
    covers(gives(name), lacking & row.set) && covers(wanted, gives(name)) && !isRemoved(config, name);
  if (fits(row.name)) return row.name;
  const smaller = Object.entries(config.catalog.toolsets).find(
    ([name, toolset]) =>
      toolset.static && covers(row.set, gives(name)) && !name.startsWith(BUNDLE_PREFIX) && fits(name),
  );
  return smaller?.[0] ?? (isRemoved(config, row.name) ? undefined : row.name);
}

function namesForLacking(config: ResolvedConfig, { wanted }: ListNeeds, lacking: ToolSet): string[] {
  const { configurable } = config.catalog;
  const order = (name: string): number =>
    configurable.includes(name) ? configurable.indexOf(name) : configurable.length;
  return config.inventory
    .rowsIn(lacking)
    .flatMap((row) => (row.kind === 'mcp' ? [] : (nameForRow(config, row, lacking, wanted) ?? [])))
    .toSorted((a, b) => order(a) - order(b));
}

/** A plain name that changes nothing: a toolset that is on anyway, else one without tools. */
function fillerFor(config: ResolvedConfig, { key, wanted }: ListNeeds): string | undefined {
  const { gives } = config.registry;
  const lasting = wanted & ~bundledIn(config, config.listOf(key) ?? []);
  const isOnAnyway = (name: string): boolean =>
    config.namesOn(key).get(name)?.rule === 'implied' && name !== KANBAN && covers(lasting, gives(name));
  return [...config.catalog.configurable.filter(isOnAnyway), ...FILLERS].find(
    (name) => isPlain(config, name) && !isRemoved(config, name),
  );
}

function needsFiller(config: ResolvedConfig, needs: ListNeeds, list: readonly string[], keepsPlain: boolean): boolean {
  const names = [...config.namesOn(needs.key)].filter(([name]) => !isRemoved(config, name));
  // With no name left, TUI and Desktop get every tool; so `cli` must not hang on a credential or a plugin.
  const isFirm = ([, { rule }]: (typeof names)[number]): boolean => rule !== 'credential' && rule !== 'plugin-default';
  if (config.readersOf(needs.key).length > 1 && !names.some(isFirm)) return true;
  if (list.some((name) => isPlain(config, name))) return false;
  const byCredential = names.filter(([, { rule }]) => rule === 'credential');
  return (
    keepsPlain ||
    list.length === 0 ||
    byCredential.some(([name]) => overlaps(config.registry.gives(name), needs.surplus(config)))
  );
}

/** Tells Hermes that the user has seen toolsets that would otherwise switch themselves on. */
export const markKnown = (
  config: ResolvedConfig,
  key: string,
  builtin: readonly string[],
  ofPlugins: readonly string[],
): ResolvedConfig =>
  addNames(addNames(config, [...PATHS.knownBuiltin, key], builtin), [...PATHS.knownPlugin, key], ofPlugins);

function declineSelfStarters(config: ResolvedConfig, key: string, surplus: ToolSet): ResolvedConfig {
  const startedBy = (rule: string): string[] =>
    [...config.namesOn(key)]
      .filter(([name, origin]) => origin.rule === rule && overlaps(config.registry.gives(name), surplus))
      .map(([name]) => name);
  return markKnown(
    config,
    key,
    [...startedBy('recently-shipped'), ...startedBy('migration')],
    startedBy('plugin-default'),
  );
}

/**
 * Works from a first list towards the wanted tools: drops the names that give too much, adds the
 * rows that are lacking, then keeps Hermes from adding anything. Bundles go only if `spellOut` is set.
 */
export function repairList(
  start: ResolvedConfig,
  needs: ListNeeds,
  first: readonly string[],
  spellOut: boolean,
): ResolvedConfig {
  const { key } = needs;
  const { inventory, registry } = start;
  const path = listPath(key);
  const old = start.listOf(key) ?? [];
  const keepsPlain = old.some((name) => isPlain(start, name));
  const added = new Set<string>();
  const isServerName = (name: string): boolean =>
    inventory.rows.get(name)?.kind === 'mcp' || (registry.servers.has(name) && !registry.isStatic(name));
  // A custom toolset needs the plugin anyway, so it stays and what is unwanted of it is denied.
  const isFollowed = (name: string): boolean =>
    overlaps(bundledIn(start, [name]), needs.wanted & ~rowTools(start, KANBAN));
  const mayDrop = (name: string): boolean =>
    !added.has(name) && !isServerName(name) && !isFollowed(name) && (spellOut || inventory.rows.has(name));
  // Beside a plain name, a plugin platform's bundle gives nothing.
  const isDeadBundle = (name: string): boolean => !registry.isKnown(name) && registry.members(name) !== NONE;

  const cameByItself = (name: string): boolean => start.namesOn(key).get(name)?.rule === 'recently-shipped';

  function mend(config: ResolvedConfig, list: readonly string[]): readonly string[] | undefined {
    const surplus = needs.surplus(config);
    const kept = list.filter(
      (name) => !mayDrop(name) || !overlaps(registry.members(name) | registry.gives(name), surplus),
    );
    if (kept.length < list.length) return kept;
    const rows = namesForLacking(config, needs, needs.lacking(config)).filter((name) => !list.includes(name));
    const filler = needsFiller(config, needs, list, keepsPlain) ? fillerFor(config, needs) : undefined;
    const fillers = filler === undefined || list.includes(filler) ? [] : [filler];
    // What Hermes added by itself needs no entry once the list has a plain name again.
    const more = [rows.filter((name) => !cameByItself(name)), fillers, rows].find(({ length }) => length > 0) ?? [];
    for (const name of more) added.add(name);
    if (more.length > 0) return [...list, ...more];
    return list.some((name) => isPlain(config, name)) && list.some(isDeadBundle)
      ? list.filter((name) => !isDeadBundle(name))
      : undefined;
  }

  let list = first;
  let config = writeNames(start, path, list);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const mended = mend(config, list);
    const next = mended ? writeNames(config, path, mended) : declineSelfStarters(config, key, needs.surplus(config));
    if (!mended && next === config) break;
    [config, list] = [next, mended ?? list];
  }
  // Names that were there stay in their places, with their comments.
  const final = [...old.filter((name) => list.includes(name)), ...list.filter((name) => !old.includes(name))];
  return writeNames(write(config, path, getIn(start.state.data, path)), path, final);
}
