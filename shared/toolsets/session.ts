import { closestName } from '../catalog/closest';
import { toolLabels } from '../catalog/labels';
import { HOST_PYTHON_TOOL, KANBAN, WILDCARDS } from '../catalog/names';
import { optsIntoKanban } from '../config/settings';
import type { Role } from '../contract/options';
import type { SessionView, ToolsetsApi } from '../contract/toolsets';
import type { Note } from '../contract/views';
import { asEnforced, unenforcedOn } from '../home/enforcement';
import { offeredBy } from '../home/offered';
import { statusOn, type HomeSnapshot } from '../home/snapshot';
import { say, type Message, type MessageId } from '../messages';
import { registryWithBundles } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import { rowTools } from '../resolve/reach';
import { givenBy, type Resolution } from '../resolve/resolution';
import { resolveSession } from '../resolve/resolve-column';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Obstacle } from '../resolve/causes';
import { INSTALL_PLUGIN, quiet, warning } from '../views/notes';
import { toolsetNames } from '../views/targets';
import { requestTokens } from '../views/tokens';
import { chatLine, fitsCommandLine, isSafeToPaste } from './chat-line';
import { listOf, liveNotes } from './entries';

interface Gate {
  readonly reason: Message;
  readonly detail?: Message;
  readonly tools: ToolSet;
}

const COLUMN = 'cli';

/** The tools that the names ask for, including those of a named MCP server that its own settings keep out. */
function toolsWanted(config: ResolvedConfig, names: readonly string[]): ToolSet {
  const { rows } = config.inventory;
  const given = unionOf(names, registryWithBundles(config).gives);
  const named = ({ name, server = name }: { name: string; server?: string }) =>
    names.some((other) => other === name || other === server || WILDCARDS.includes(other));
  const servers = unionOf(rows.values(), (row) =>
    row.kind === 'mcp' && (named(row) || overlaps(row.set, given)) ? row.set : NONE,
  );
  return given | (servers & ~config.registry.registered);
}

function wordingOf({ stage, rule }: Obstacle, config: ResolvedConfig, role: Role): Omit<Gate, 'tools'> {
  if (stage === 'list') return { reason: say(config.pluginActive ? 'session.out.unpicked' : 'session.out.dormant') };
  if (rule === 'kanban-off' && role !== 'worker')
    return { reason: say('session.out.kanban'), detail: say('toolsets.kanban-gate') };
  const words: Partial<Record<Obstacle['rule'], MessageId>> = {
    'server-disabled': 'session.out.server',
    filtered: 'session.out.server',
    child: 'session.out.child',
    disabled: 'session.out.disabled',
    'other-column': 'session.out.elsewhere',
    'kanban-off': 'session.out.worker',
  };
  return { reason: say(words[rule] ?? 'session.out.denied') };
}

/**
 * Each reason that keeps tools from a session, in the order in which Hermes and the plugin apply them. Reasons with the
 * same wording are joined.
 */
function gatesOf(snapshot: HomeSnapshot, config: ResolvedConfig, resolution: Resolution, wanted: ToolSet): Gate[] {
  const enforced = asEnforced(snapshot, resolution);
  const { inventory } = config;
  const gate = (reason: Message, tools: ToolSet, detail?: Message): Gate => ({ reason, tools, detail });
  const gates = new Map<string, Gate>();
  for (const obstacle of resolution.whyOff(wanted)) {
    const { reason, detail } = wordingOf(obstacle, config, resolution.column.role ?? 'ordinary');
    const stopped = obstacle.tools & ~givenBy(enforced);
    gates.set(reason.id, gate(reason, (gates.get(reason.id)?.tools ?? NONE) | stopped, detail));
  }
  return [
    ...gates.values(),
    gate(say('why.needs-shell', { name: HOST_PYTHON_TOOL }), enforced.needsShell | ~enforced.allowed),
    ...snapshot.capabilities
      .filter((capability) => statusOn(capability, COLUMN) === 'missing')
      .map(({ status, summary, title, fix, source, tools }) =>
        status === 'missing'
          ? gate(summary, inventory.setOf(tools), fix ?? source)
          : gate(say('why.here-missing', { title }), inventory.setOf(tools), source),
      ),
  ];
}

function nameNotes(config: ResolvedConfig, name: string): Note[] {
  if (!fitsCommandLine(name)) return warning(true, say('session.unfit', { name }));
  if (registryWithBundles(config).custom.has(name)) {
    return config.pluginActive
      ? quiet(true, say('session.custom', { name }))
      : warning(true, say('why.dormant-bundle', { name }), INSTALL_PLUGIN);
  }
  if (config.registry.isKnown(name) || toolsWanted(config, [name]) !== NONE) return [];
  if (config.registry.members(name) !== NONE) return warning(true, say('toolsets.default-only', { name }));
  const row = config.inventory.tools.get(name)?.row;
  const meant = row ?? closestName(name, toolsetNames(config));
  return warning(true, meant ? say('session.meant', { name, meant }) : say('session.unknown', { name }));
}

function roleNotes(config: ResolvedConfig, { selected }: Resolution, role: Role): Note[] {
  if (role !== 'orchestrator') return [];
  return [
    ...warning(!optsIntoKanban(config.data), say('session.not-opted-in'), {
      label: say('session.opt-in'),
      intents: [{ kind: 'switch', target: { kind: 'toolset', name: KANBAN }, columns: [COLUMN], on: true }],
    }),
    ...quiet(!overlaps(selected, rowTools(config, KANBAN)), say('session.pick-kanban')),
  ];
}

export function sessionOf(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  { names, role, hasProfiles }: Parameters<ToolsetsApi['session']>[0],
): SessionView {
  const picked = names.filter(fitsCommandLine);
  const resolution = resolveSession(config, picked.length > 0 ? picked : undefined, role);
  const inForce = [...picked, ...resolution.names.keys(), ...resolution.removed.keys()];
  const wanted = toolsWanted(config, inForce);
  const offered = offeredBy(snapshot, resolution);

  let unexplained = wanted & ~offered;
  const out = gatesOf(snapshot, config, resolution, wanted).flatMap(({ tools, ...gate }) => {
    const stopped = tools & unexplained;
    unexplained &= ~stopped;
    return stopped === NONE ? [] : { ...gate, tools: listOf(snapshot, stopped) };
  });

  const about = (id: 'session.uncertain' | 'session.unenforced', set: ToolSet) => {
    const tools = config.inventory.toolsIn(set & offered).filter(({ knownAs }) => knownAs !== 'standIn');
    return [tools.length > 0, say(id, { tools: toolLabels(tools) })] as const;
  };
  const { home, hermesHome, profile, example } = snapshot.place;
  // The copied command can select this config only if it is in a home whose path and name fit on a command line.
  const isReachable = home !== undefined && isSafeToPaste(hermesHome ?? '') && fitsCommandLine(profile ?? '');
  const needsNoProfileFlag = example || (profile === 'default' && !hasProfiles);
  const where = isReachable ? { hermesHome, profile: needsNoProfileFlag ? undefined : profile } : {};
  return {
    gets: { ...listOf(snapshot, offered), tokens: requestTokens(snapshot, resolution) },
    out,
    notes: [
      ...names.flatMap((name) => nameNotes(config, name)),
      ...roleNotes(config, resolution, role),
      ...warning(...about('session.unenforced', unenforcedOn(snapshot, resolution))),
      ...quiet(!isReachable, say('session.lone-file')),
      ...quiet(...about('session.uncertain', snapshot.toolsThatAre('unknown', COLUMN))),
      ...liveNotes(snapshot, config, inForce, resolution.allowed),
    ],
    lines: { posix: chatLine('posix', picked, where), powershell: chatLine('powershell', picked, where) },
  };
}
