import { asEnforced, unenforcedOn } from '../board/enforcement';
import { INSTALL_PLUGIN, quiet, warning } from '../board/notes';
import { offeredBy, statusOn, type Situation } from '../board/situation';
import { toolsetNames } from '../board/targets';
import { closestName } from '../catalog/closest';
import { toolLabels } from '../catalog/labels';
import { HOST_PYTHON_TOOL, KANBAN, WILDCARDS } from '../catalog/names';
import { optsIntoKanban } from '../config/settings';
import type { SessionRole, SessionView } from '../contract/toolsets';
import type { Note } from '../contract/views';
import { say, type Message } from '../messages';
import { registryWithBundles } from '../plan/custom';
import { rowTools, serverTools } from '../resolve/reach';
import { resolveNames, type Resolution } from '../resolve/surface';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { chatLine, fitsCommandLine } from './chat-line';
import { listOf } from './entries';
import { liveNotes } from './live-notes';

interface Question {
  readonly names: readonly string[];
  readonly role: SessionRole;
  readonly hasProfiles: boolean;
}

interface Gate {
  readonly reason: Message;
  readonly detail?: Message;
  readonly tools: ToolSet;
}

const SURFACE = 'cli';

/** The tools that the names stand for, with those that an MCP server's own settings keep out. */
function askedFor(scene: Scene, names: readonly string[]): ToolSet {
  const { rows } = scene.world.inventory;
  const given = unionOf(names, registryWithBundles(scene).gives);
  const named = ({ name, server = name }: { name: string; server?: string }) =>
    names.some((other) => other === name || other === server || WILDCARDS.includes(other));
  const servers = unionOf(rows.values(), (row) =>
    row.kind === 'mcp' && (named(row) || overlaps(row.set, given)) ? row.set : NONE,
  );
  return given | (servers & ~scene.registry.registered);
}

/** In the order in which Hermes and the plugin apply them. */
function gatesOf(situation: Situation, scene: Scene, resolution: Resolution, role: SessionRole): Gate[] {
  const { subtractions, selected, allowed, denied, hidden, needsShell, removed } = asEnforced(situation, resolution);
  const { inventory } = scene.world;
  const taken = (rule: string) => unionOf(subtractions, (each) => (each.rule === rule ? each.tools : NONE));
  const gate = (reason: Message, tools: ToolSet, detail?: Message): Gate => ({ reason, tools, detail });
  return [
    gate(say('session.out.server'), serverTools(scene) & ~scene.registry.registered),
    gate(say('session.out.child'), taken('child')),
    gate(say('session.out.disabled'), taken('disabled') | unionOf(removed.keys(), scene.registry.gives)),
    gate(say('session.out.elsewhere'), taken('other-surface')),
    gate(say(scene.pluginActive ? 'session.out.unpicked' : 'session.out.dormant'), ~selected),
    role === 'worker'
      ? gate(say('session.out.worker'), hidden)
      : gate(say('session.out.kanban'), hidden, say('toolsets.kanban-gate')),
    gate(say('session.out.denied'), denied & ~allowed),
    gate(say('why.needs-shell', { name: HOST_PYTHON_TOOL }), needsShell | ~allowed),
    ...situation.capabilities
      .filter((capability) => statusOn(capability, SURFACE) === 'missing')
      .map(({ status, summary, title, fix, source, tools }) =>
        status === 'missing'
          ? gate(summary, inventory.setOf(tools), fix ?? source)
          : gate(say('why.here-missing', { title }), inventory.setOf(tools), source),
      ),
  ];
}

function nameNotes(scene: Scene, name: string): Note[] {
  if (!fitsCommandLine(name)) return warning(true, say('session.unfit', { name }));
  if (registryWithBundles(scene).custom.has(name)) {
    return scene.pluginActive
      ? quiet(true, say('session.custom', { name }))
      : warning(true, say('why.dormant-bundle', { name }), INSTALL_PLUGIN);
  }
  if (scene.registry.isKnown(name) || askedFor(scene, [name]) !== NONE) return [];
  if (scene.registry.members(name) !== NONE) return warning(true, say('toolsets.default-only', { name }));
  const row = scene.world.inventory.tools.get(name)?.row;
  const meant = row ?? closestName(name, toolsetNames(scene));
  return warning(true, meant ? say('session.meant', { name, meant }) : say('session.unknown', { name }));
}

function roleNotes(scene: Scene, { selected }: Resolution, role: SessionRole): Note[] {
  if (role !== 'orchestrator') return [];
  return [
    ...warning(!optsIntoKanban(scene.data), say('session.not-opted-in'), {
      label: say('session.opt-in'),
      intents: [{ kind: 'switch', target: { kind: 'toolset', name: KANBAN }, surfaces: [SURFACE], on: true }],
    }),
    ...quiet(!overlaps(selected, rowTools(scene, KANBAN)), say('session.pick-kanban')),
  ];
}

export function sessionOf(situation: Situation, scene: Scene, { names, role, hasProfiles }: Question): SessionView {
  const picked = names.filter(fitsCommandLine);
  const own = scene.on(SURFACE);
  const resolution =
    picked.length > 0
      ? resolveNames(scene, SURFACE, picked, role)
      : { ...resolveNames(scene, SURFACE, [...own.names.keys()], role), removed: own.removed };
  const inForce = [...picked, ...resolution.names.keys(), ...resolution.removed.keys()];
  const asked = askedFor(scene, inForce);
  const offered = offeredBy(situation, resolution);

  let unexplained = asked & ~offered;
  const out = gatesOf(situation, scene, resolution, role).flatMap(({ tools, ...gate }) => {
    const stopped = tools & unexplained;
    unexplained &= ~stopped;
    return stopped === NONE ? [] : { ...gate, tools: listOf(situation, stopped) };
  });

  const about = (id: 'session.uncertain' | 'session.unenforced', set: ToolSet) => {
    const tools = scene.world.inventory.toolsIn(set & offered).filter(({ evidence }) => evidence !== 'standIn');
    return [tools.length > 0, say(id, { tools: toolLabels(tools) })] as const;
  };
  const { home, profile, example } = situation.reading.place;
  // A folder under `profiles` can have a name that no command can select.
  const isReachable = home !== undefined && fitsCommandLine(profile ?? '');
  const pinned = !isReachable || example || (profile === 'default' && !hasProfiles) ? undefined : profile;
  return {
    gets: listOf(situation, offered),
    out,
    notes: [
      ...names.flatMap((name) => nameNotes(scene, name)),
      ...roleNotes(scene, resolution, role),
      ...warning(...about('session.unenforced', unenforcedOn(situation, resolution))),
      ...quiet(!isReachable, say('session.lone-file')),
      ...quiet(...about('session.uncertain', situation.toolsThatAre('unknown', SURFACE))),
      ...liveNotes(situation, scene, inForce, resolution.allowed),
    ],
    lines: { posix: chatLine('posix', picked, pinned), powershell: chatLine('powershell', picked, pinned) },
  };
}
