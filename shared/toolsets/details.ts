import { entryOf } from '../catalog/catalog';
import { toolLabels, toolsetDescription } from '../catalog/labels';
import { KANBAN } from '../catalog/names';
import { PATHS } from '../config/paths';
import { namesAt, optsIntoKanban } from '../config/settings';
import type { Comparison, ComparedSide, ToolsetDetails, ToolsetEntry, ToolsetUse } from '../contract/toolsets';
import type { Note } from '../contract/views';
import { offeredBy } from '../home/offered';
import type { HomeSnapshot } from '../home/snapshot';
import { say, type Message } from '../messages';
import { bundlesIn } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import { defaultBundle } from '../resolve/platform-names';
import { rowTools } from '../resolve/reach';
import { givenBy } from '../resolve/resolution';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { describeRow } from '../views/layout';
import { INSTALL_PLUGIN, quiet, warning } from '../views/notes';
import { requestTokens } from '../views/tokens';
import { entriesOf, listOf, liveNotes, ownToolsOf, toolsOf } from './entries';

/**
 * Compares two platforms or toolsets. A platform has the tools that Hermes offers there. A toolset that is compared
 * with a platform leaves out the tools that lack a prerequisite there.
 */
export function compare(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  left: ComparedSide,
  right: ComparedSide,
): Comparison {
  const beside = [left, right].find(({ kind }) => kind === 'platform');
  const missing = beside ? snapshot.toolsThatAre('missing', config.column(beside.name).platform) : NONE;
  function side({ kind, name }: ComparedSide) {
    const tools = kind === 'platform' ? offeredBy(snapshot, config.on(name)) : toolsOf(config, name) & ~missing;
    const { count, tokens } = listOf(snapshot, tools);
    return { tools, size: { count, tokens: kind === 'platform' ? requestTokens(snapshot, config.on(name)) : tokens } };
  }
  const [a, b] = [side(left), side(right)];
  return {
    left: a.size,
    right: b.size,
    onlyLeft: listOf(snapshot, a.tools & ~b.tools),
    onlyRight: listOf(snapshot, b.tools & ~a.tools),
    both: listOf(snapshot, a.tools & b.tools),
  };
}

const includesOf = (config: ResolvedConfig, { name, kind }: ToolsetEntry): readonly string[] =>
  (kind === 'custom' ? bundlesIn(config.data).get(name) : entryOf(config.catalog.toolsets, name)?.includes) ?? [];

function usesOf(config: ResolvedConfig, { name, kind }: ToolsetEntry, tools: ToolSet): ToolsetUse[] {
  const { catalog, platforms, inventory } = config;
  const server = inventory.rows.get(name)?.server;
  const isIn = (list?: readonly string[]) => list?.some((other) => other === name || other === server) === true;
  const listOn = (column: string) => {
    const key = config.column(column).listKey;
    return key === undefined ? undefined : config.listOf(key);
  };
  const isDefault = (column: string) =>
    !listOn(column) && defaultBundle(config, config.column(column).listKey ?? column) === name;
  // A row is judged by its own tools, as in the matrix: having `web_search` alone does not make `browser` partly on.
  const own = rowTools(config, name) || tools;
  // Only single toolsets list the platforms that have their tools. Nearly every platform has some tool of any bundle.
  const having = ['core', 'plugin', 'mcp'].includes(kind)
    ? platforms.filter((column) => overlaps(givenBy(config.on(column)), own))
    : [];
  const hasAll = (column: string) => covers(givenBy(config.on(column)), own & tools);
  const bundles = [
    ...Object.entries(catalog.toolsets).map(([other, { includes }]) => [other, includes] as const),
    ...bundlesIn(config.data),
  ];
  const runs = config.columns.filter(({ ownList }) => ownList && isIn(ownList.names));
  const runsOn = (column: string) => runs.filter((run) => run.platform === column).flatMap((run) => run.name ?? []);
  const uses: ToolsetUse[] = [
    { kind: 'default', names: platforms.filter(isDefault) },
    { kind: 'listed', names: platforms.filter((column) => isIn(listOn(column))) },
    { kind: 'whole', names: having.filter(hasAll) },
    { kind: 'part', names: having.filter((column) => !hasAll(column)) },
    { kind: 'bundle', names: bundles.filter(([, members]) => isIn(members)).map(([other]) => other) },
    {
      kind: 'setting',
      names: [
        ...(isIn(config.disabled) ? [PATHS.disabled] : []),
        ...(isIn(namesAt(config.data, PATHS.topLevelToolsets)) ? [PATHS.topLevelToolsets] : []),
      ].map((path) => path.join('.')),
    },
    { kind: 'cron', names: runsOn('cron') },
    { kind: 'webhook', names: runsOn('webhook') },
  ];
  return uses.filter(({ names }) => names.length > 0);
}

function prerequisiteNotes({ capabilities, saved }: HomeSnapshot, tools: ToolSet): Note[] {
  const { inventory } = saved;
  return capabilities.flatMap(({ status, summary, tools: needing }) => {
    const held = status === 'missing' ? inventory.toolsIn(inventory.setOf(needing) & tools) : [];
    return quiet(held.length > 0, say('toolsets.lacks-prerequisite', { summary, tools: toolLabels(held) }));
  });
}

function notesOn(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  { name, kind, ignored }: ToolsetEntry,
  tools: ToolSet,
): Note[] {
  if (ignored) return warning(true, say(bundlesIn(config.data).has(name) ? 'custom.shadowed' : 'custom.misshapen'));
  const server = config.registry.servers.get(config.inventory.rows.get(name)?.server ?? '');
  const borrowed = config.inventory.toolsIn(toolsOf(config, name) & ~tools);
  const isGated = !optsIntoKanban(config.data) && overlaps(tools, rowTools(config, KANBAN));
  return [
    ...warning(kind === 'custom' && !config.pluginActive, say('why.dormant-bundle', { name }), INSTALL_PLUGIN),
    ...warning(server?.enabled === false, say('toolsets.server-disabled')),
    ...quiet(kind === 'platform' && !config.registry.isKnown(name), say('toolsets.default-only', { name })),
    ...quiet(isGated && kind !== 'platform', say('toolsets.kanban-gate')),
    ...quiet(borrowed.length > 0, say('toolsets.borrows', { name, tools: toolLabels(borrowed) })),
    ...prerequisiteNotes(snapshot, kind === 'core' || kind === 'plugin' ? tools : NONE),
    ...liveNotes(snapshot, config, [name], kind === 'platform' ? NONE : tools),
  ];
}

function describe(config: ResolvedConfig, { name, kind }: ToolsetEntry): Message {
  if (kind === 'custom' || kind === 'wildcard') return say(`toolsets.about.${kind}`);
  const row = config.inventory.rows.get(name);
  return row ? describeRow(row) : (toolsetDescription(name) ?? say(kind === 'platform' ? 'row.bundle' : 'row.other'));
}

export function detailsOf(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  name: string,
  custom: boolean,
): ToolsetDetails | undefined {
  const entry = entriesOf(config).find((other) => other.name === name && (other.kind === 'custom') === custom);
  if (!entry) return undefined;
  const tools = entry.ignored ? NONE : ownToolsOf(config, name);
  const cli = defaultBundle(config, 'cli');
  const isShadowed = entry.ignored && bundlesIn(config.data).has(name);
  return {
    ...entry,
    description: describe(config, entry),
    includes: includesOf(config, entry),
    tools: listOf(snapshot, tools),
    uses: isShadowed ? [] : usesOf(config, entry, tools),
    notes: notesOn(snapshot, config, entry, tools),
    besideCli:
      entry.kind === 'platform' && name !== cli
        ? compare(snapshot, config, { kind: 'toolset', name }, { kind: 'toolset', name: cli })
        : undefined,
  };
}
