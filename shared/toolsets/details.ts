import { describeRow } from '../board/layout';
import { INSTALL_PLUGIN, quiet, warning } from '../board/notes';
import { ownLists } from '../board/own-lists';
import { givenBy, type Situation } from '../board/situation';
import { entryOf } from '../catalog/catalog';
import { toolLabels, toolsetDescription } from '../catalog/labels';
import { KANBAN } from '../catalog/names';
import { PATHS } from '../config/paths';
import { namesAt, optsIntoKanban } from '../config/settings';
import type { Comparison, Subject, ToolsetDetails, ToolsetEntry, Use } from '../contract/toolsets';
import type { Note } from '../contract/views';
import { say, type Message } from '../messages';
import { bundlesIn } from '../resolve/bundles';
import { defaultBundle } from '../resolve/platform-names';
import { rowTools } from '../resolve/reach';
import { listKeyOf } from '../resolve/surface';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { entriesOf, listOf, toolsOf } from './entries';
import { liveNotes } from './live-notes';

export function compare(situation: Situation, scene: Scene, left: Subject, right: Subject): Comparison {
  const tools = ({ kind, name }: Subject) => (kind === 'platform' ? givenBy(scene.on(name)) : toolsOf(scene, name));
  const [a, b] = [tools(left), tools(right)];
  return { onlyLeft: listOf(situation, a & ~b), onlyRight: listOf(situation, b & ~a), both: listOf(situation, a & b) };
}

const includesOf = (scene: Scene, { name, kind }: ToolsetEntry): readonly string[] =>
  (kind === 'custom' ? bundlesIn(scene.data).get(name) : entryOf(scene.world.catalog.toolsets, name)?.includes) ?? [];

function usesOf({ reading }: Situation, scene: Scene, { name, kind }: ToolsetEntry, tools: ToolSet): Use[] {
  const { catalog, surfaces, inventory } = scene.world;
  const server = inventory.rows.get(name)?.server;
  const isIn = (list?: readonly string[]) => list?.some((other) => other === name || other === server) === true;
  const listOn = (surface: string) => {
    const key = listKeyOf(catalog, surface);
    return key === undefined ? undefined : scene.listOf(key);
  };
  const isDefault = (surface: string) =>
    !listOn(surface) && defaultBundle(scene, listKeyOf(catalog, surface) ?? surface) === name;
  // As in the matrix, `web_search` alone does not make `browser` partly on.
  const own = rowTools(scene, name) || tools;
  // Nearly every platform has some tool of a bundle, which says nothing about its use.
  const having = ['core', 'plugin', 'mcp'].includes(kind)
    ? surfaces.filter((surface) => overlaps(givenBy(scene.on(surface)), own))
    : [];
  const hasAll = (surface: string) => covers(givenBy(scene.on(surface)), own & tools);
  const bundles = [
    ...Object.entries(catalog.toolsets).map(([other, { includes }]) => [other, includes] as const),
    ...bundlesIn(scene.data),
  ];
  const runs = ownLists(reading, scene.data).filter(({ toolsets }) => isIn(toolsets));
  const runsOn = (surface: string) => runs.filter((run) => run.surface === surface).map((run) => run.name);
  const uses: Use[] = [
    { kind: 'default', names: surfaces.filter(isDefault) },
    { kind: 'listed', names: surfaces.filter((surface) => isIn(listOn(surface))) },
    { kind: 'whole', names: having.filter(hasAll) },
    { kind: 'part', names: having.filter((surface) => !hasAll(surface)) },
    { kind: 'bundle', names: bundles.filter(([, members]) => isIn(members)).map(([other]) => other) },
    {
      kind: 'setting',
      names: [
        ...(isIn(scene.disabled) ? [PATHS.disabled] : []),
        ...(isIn(namesAt(scene.data, PATHS.topLevelToolsets)) ? [PATHS.topLevelToolsets] : []),
      ].map((path) => path.join('.')),
    },
    { kind: 'cron', names: runsOn('cron') },
    { kind: 'webhook', names: runsOn('webhook') },
  ];
  return uses.filter(({ names }) => names.length > 0);
}

function prerequisiteNotes({ capabilities, saved }: Situation, tools: ToolSet): Note[] {
  const { inventory } = saved.world;
  return capabilities.flatMap(({ status, summary, tools: needing }) => {
    const held = status === 'missing' ? inventory.toolsIn(inventory.setOf(needing) & tools) : [];
    return quiet(held.length > 0, say('toolsets.lacks-prerequisite', { summary, tools: toolLabels(held) }));
  });
}

function notesOn(situation: Situation, scene: Scene, { name, kind, ignored }: ToolsetEntry, tools: ToolSet): Note[] {
  if (ignored) return warning(true, say(bundlesIn(scene.data).has(name) ? 'custom.shadowed' : 'custom.misshapen'));
  const server = scene.registry.servers.get(scene.world.inventory.rows.get(name)?.server ?? '');
  const isGated = !optsIntoKanban(scene.data) && overlaps(tools, rowTools(scene, KANBAN));
  return [
    ...warning(kind === 'custom' && !scene.pluginActive, say('why.dormant-bundle', { name }), INSTALL_PLUGIN),
    ...warning(server?.enabled === false, say('toolsets.server-disabled')),
    ...quiet(kind === 'platform' && !scene.registry.isKnown(name), say('toolsets.default-only', { name })),
    ...quiet(isGated && kind !== 'platform', say('toolsets.kanban-gate')),
    ...prerequisiteNotes(situation, kind === 'core' || kind === 'plugin' ? tools : NONE),
    ...liveNotes(situation, scene, [name], kind === 'platform' ? NONE : tools),
  ];
}

function describe(scene: Scene, { name, kind }: ToolsetEntry): Message {
  if (kind === 'custom' || kind === 'wildcard') return say(`toolsets.about.${kind}`);
  const row = scene.world.inventory.rows.get(name);
  return row ? describeRow(row) : (toolsetDescription(name) ?? say(kind === 'platform' ? 'row.bundle' : 'row.other'));
}

export function detailsOf(
  situation: Situation,
  scene: Scene,
  name: string,
  custom: boolean,
): ToolsetDetails | undefined {
  const entry = entriesOf(scene).find((other) => other.name === name && (other.kind === 'custom') === custom);
  if (!entry) return undefined;
  const tools = entry.ignored ? NONE : toolsOf(scene, name);
  const cli = defaultBundle(scene, 'cli');
  const isShadowed = entry.ignored && bundlesIn(scene.data).has(name);
  return {
    ...entry,
    description: describe(scene, entry),
    includes: includesOf(scene, entry),
    tools: listOf(situation, tools),
    uses: isShadowed ? [] : usesOf(situation, scene, entry, tools),
    notes: notesOn(situation, scene, entry, tools),
    besideCli:
      entry.kind === 'platform' && name !== cli
        ? compare(situation, scene, { kind: 'toolset', name }, { kind: 'toolset', name: cli })
        : undefined,
  };
}
