import { BUNDLE_PREFIX, CONTEXT_ENGINE, KANBAN } from '../catalog/names';
import { getIn } from '../config/data';
import { listPath, PATHS } from '../config/paths';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { isPlain, isRemoved } from '../resolve/platform-names';
import { rowTools } from '../resolve/reach';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { addNames, write, writeNames } from './write';

/** What one list under `platform_toolsets` must give, for all the columns that read it. */
export interface ListNeeds {
  readonly key: string;
  readonly wanted: ToolSet;
  surplus(config: ResolvedConfig): ToolSet;
  /** The wanted tools that the list does not give yet, and could. */
  lacking(config: ResolvedConfig): ToolSet;
}

/**
 * Toolsets with no tools of their own. Hermes picks tools by itself for a list without a plain toolset name, such as
 * `web`, so a list that would have none gets one of these.
 */
export const FILLERS = [CONTEXT_ENGINE, 'stt'];
/** Each round of `repairList` mends one kind of fault, and a list is done in five or six. This only bounds the loop. */
const MOST_ROUNDS = 12;

/**
 * The tools that a list gets from its custom toolsets. They are not listed a second time, or they would stay on after
 * the user takes them out of that toolset.
 */
export const bundledIn = ({ registry }: ResolvedConfig, list: readonly string[]): ToolSet =>
  unionOf(list, (name) => (registry.custom.has(name) ? registry.gives(name) : NONE));

/** The name to list for a row's lacking tools: the row's own, or if that gives unwanted tools, a smaller toolset's. */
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

/**
 * A plain toolset name that can be listed without changing any tool: one that is on anyway, or else one of `FILLERS`.
 */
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
  // TUI and Desktop get every tool if the CLI's list comes to no name. So that list needs a name that is there whatever
  // becomes of a credential or a plugin.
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

/**
 * Records toolsets as known to the user, as Hermes' picker does, which keeps Hermes from switching them on by itself.
 */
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
 * Works from a first list towards the wanted tools. It drops the names that give too much, adds the rows that are
 * lacking, and then keeps Hermes from adding toolsets by itself. A bundle is dropped only if `spellOut` is set.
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
  // A listed custom toolset stays listed even if it gives too much. It needs the plugin anyway, which denies the rest.
  const isFollowed = (name: string): boolean =>
    overlaps(bundledIn(start, [name]), needs.wanted & ~rowTools(start, KANBAN));
  const mayDrop = (name: string): boolean =>
    !added.has(name) && !isServerName(name) && !isFollowed(name) && (spellOut || inventory.rows.has(name));
  // The default bundle of a plugin's platform, such as `hermes-irc`, gives nothing once the list has a plain name.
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
    // A newly shipped toolset that Hermes had added by itself comes back with a filler, so it is listed only as a last
    // resort.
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
  // The names that were listed before keep their order, so that their lines and comments are not touched.
  const final = [...old.filter((name) => list.includes(name)), ...list.filter((name) => !old.includes(name))];
  return writeNames(write(config, path, getIn(start.state.data, path)), path, final);
}
