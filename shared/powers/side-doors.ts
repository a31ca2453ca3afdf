// Side doors give a caller something without the tool that would normally give it. For a guest, the plugin opens each
// one only if they have that tool.
import { hasRule } from '../catalog/catalog';
import { CHAT_COMMANDS, DOOR_TOOLS, toolsWithPathTo } from '../catalog/guests';
import { SHELL_TOOL, spellingsOf } from '../catalog/names';
import type { Power } from '../contract/access';
import { enforcementOn } from '../home/enforcement';
import { mayHaveProvider } from '../resolve/injected';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { staysInFolders, type FileUse } from './conditions';
import { confinesAttachments, confinesReferences, hasSkills, storesMemory } from './hermes-guards';
import { sandboxOf, type Arrival, type CallerTools } from './caller-tools';

export type DoorKind =
  /** `@file:`, `@folder:` or `@diff` in a message. */
  | 'reference'
  /** A file that is attached to a reply, or to the answer of a command. */
  | 'attachment'
  /** A local path in the argument of a tool that is no file tool. */
  | 'argument'
  /** The stored memory, which Hermes puts into every request. */
  | 'prompt'
  /** `/<skill>`. */
  | 'skill-command'
  /** A memory provider, which records every turn whatever the plugin does. */
  | 'provider'
  /** A chat command that changes a setting or reveals something. */
  | 'command'
  /** The cron jobs of other people. */
  | 'jobs'
  /** A cron job's script, which runs without passing through the plugin. */
  | 'script';

export interface SideDoor {
  readonly kind: DoorKind;
  readonly powers: readonly Power[];
  /** The tools that this door needs, so that it is shut without them. Empty if it needs none. */
  readonly tools: ToolSet;
  /** Any of these chat commands opens it. */
  readonly commands?: readonly string[];
  /** True if making the caller a guest would shut this door. */
  readonly yieldsToLock?: boolean;
}

type Caller = CallerTools & { readonly arrival: Arrival };

const having = ({ config, tools }: CallerTools, names: readonly string[]): ToolSet =>
  tools & config.inventory.setOf(names);

/** A door that is open to everyone but a guest, who needs the tool `key` for it. */
function keyedDoor(caller: Caller, key: string, kind: DoorKind, powers: readonly Power[], tools = NONE): SideDoor[] {
  if (!caller.arrival.isGuarded) return [{ kind, powers, tools, yieldsToLock: true }];
  const held = having(caller, [key]);
  return held === NONE ? [] : [{ kind, powers, tools: held }];
}

/**
 * A side door to files. Harmless folders shut it for every caller from outside. For a guest it is also shut if the file
 * tools work in a sandbox, since they then give no access to this machine's files.
 */
function fileDoor(caller: Caller, use: FileUse, kind: DoorKind, powers: readonly Power[], tools = NONE): SideDoor[] {
  const { channel, isGuarded } = caller.arrival;
  if ((channel !== 'local' && staysInFolders(caller, use)) || (isGuarded && sandboxOf(caller.snapshot))) return [];
  return keyedDoor(caller, use === 'read' ? DOOR_TOOLS.readFile : DOOR_TOOLS.writeFile, kind, powers, tools);
}

/**
 * What a caller gets who can have any file sent: Hermes keeps the memory and past chats in files, and would attach its
 * database like any other.
 */
const OF_ANY_FILE: readonly Power[] = ['read-files', 'past-chats', 'memory'];

function attachmentDoors(caller: Caller): SideDoor[] {
  const { channel, gateway, isGuarded, areCommandsGuarded } = caller.arrival;
  if (confinesAttachments(gateway)) return [];
  // The API server attaches only images.
  if (channel === 'api') return fileDoor(caller, 'read', 'attachment', ['read-files']);
  if (channel !== 'chat') return [];
  // `/title` repeats its argument, and Hermes attaches any file that an answer names.
  const isEchoed = isGuarded && !areCommandsGuarded && caller.mayRun('title');
  return [
    ...fileDoor(caller, 'read', 'attachment', OF_ANY_FILE),
    ...(isEchoed ? [{ kind: 'attachment', powers: OF_ANY_FILE, tools: NONE, commands: ['title'] } as const] : []),
  ];
}

function argumentDoors(caller: Caller, use: FileUse): SideDoor[] {
  const tools = having(caller, toolsWithPathTo(use));
  return tools === NONE ? [] : fileDoor(caller, use, 'argument', [`${use}-files`], tools);
}

function fileDoors(caller: Caller): SideDoor[] {
  const { channel, gateway } = caller.arrival;
  const hasReferences = channel === 'local' || (channel !== 'api' && !confinesReferences(gateway));
  return [
    ...(hasReferences ? fileDoor(caller, 'read', 'reference', ['read-files', 'memory']) : []),
    ...attachmentDoors(caller),
    ...argumentDoors(caller, 'read'),
    ...argumentDoors(caller, 'write'),
  ];
}

function memoryDoors(caller: Caller): SideDoor[] {
  const { snapshot, config, arrival } = caller;
  const hasProvider = mayHaveProvider(config.data);
  const takesSkills = arrival.channel === 'chat' && hasSkills(snapshot);
  return [
    ...(hasProvider || storesMemory(config.data) ? keyedDoor(caller, DOOR_TOOLS.memory, 'prompt', ['memory']) : []),
    ...(takesSkills ? keyedDoor(caller, DOOR_TOOLS.readSkills, 'skill-command', ['memory']) : []),
    ...(hasProvider ? [{ kind: 'provider', powers: ['memory'], tools: NONE } as const] : []),
  ];
}

const COMMANDS_BY_POWER: readonly (readonly [Power, readonly string[]])[] = [
  ['read-files', ['diff']],
  ['past-chats', ['agents', 'debug']],
  ['memory', ['memory', 'skills', 'commands', 'bundles', 'save']],
  [
    'settings',
    [...CHAT_COMMANDS.changeSettings, ...CHAT_COMMANDS.changeSettingsWithGlobal.map((name) => `${name} --global`)],
  ],
];

function commandDoors({ mayRun, arrival }: Caller): SideDoor[] {
  return COMMANDS_BY_POWER.flatMap(([power, all]): SideDoor[] => {
    const commands = all.filter(mayRun);
    // `/diff` shows only the working folder.
    const isConfined = power === 'read-files' && confinesReferences(arrival.gateway);
    if (commands.length === 0 || isConfined) return [];
    return [{ kind: 'command', powers: [power], tools: NONE, commands, yieldsToLock: !arrival.areCommandsGuarded }];
  });
}

/**
 * Whether the plugin refuses this caller a job's script, as it does for one who is denied the terminal. Before 0.3.0 it
 * missed a script under `monitor`.
 */
function refusesScripts({ snapshot, config, resolution, inherited, arrival }: Caller): boolean {
  if (!overlaps(inherited, config.inventory.setOf([SHELL_TOOL]))) return false;
  if (arrival.isGuarded || !hasRule(config.catalog, 'cronHasMonitor')) return true;
  return !enforcementOn(snapshot, config, resolution.column.platform, 'guests').gap;
}

function jobDoors(caller: Caller): SideDoor[] {
  const tools = having(caller, spellingsOf('cronjob'));
  if (tools === NONE) return [];
  return [
    ...(caller.arrival.isGuarded ? [] : [{ kind: 'jobs', powers: ['settings'], tools, yieldsToLock: true } as const]),
    ...(refusesScripts(caller) ? [] : [{ kind: 'script', powers: ['shell'], tools } as const]),
  ];
}

export function sideDoorsOf(callerTools: CallerTools): SideDoor[] {
  const { arrival } = callerTools;
  if (!arrival) return [];
  return [memoryDoors, fileDoors, commandDoors, jobDoors].flatMap((doors) => doors({ ...callerTools, arrival }));
}
