// What a caller's tools, detours and side doors amount to.
import { RUNS_PROGRAMS } from '../catalog/guests';
import { SHELL_TOOL } from '../catalog/names';
import { POWERS, type Power } from '../contract/access';
import type { WayIn } from '../gates/way';
import { toolsByPower } from '../resolve/powers';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { detoursOf, plainDetours, SHELLS, type Detour, type DetourKind } from './detours';
import { sideDoorsOf, type DoorKind, type SideDoor } from './side-doors';
import { sandboxOf, type CallerTools } from './caller-tools';

type Bypass = NonNullable<WayIn['bypass']>;
const BYPASS_KINDS = { script: 'own-script', owner: 'login' } as const;

export interface PowerPath extends Pick<SideDoor, 'tools' | 'commands' | 'yieldsToLock'> {
  readonly power: Power;
  /** `stored` is reading the files that hold the memory, and `program` a tool that drives a running program. */
  readonly kind: DetourKind | DoorKind | 'direct' | 'stored' | 'program' | (typeof BYPASS_KINDS)[Bypass];
  /** The terminal's backend, if the power ends there and not on this machine. */
  readonly sandbox?: string;
  /**
   * For a path through a job or a worker: the tool that gives it the power, and the worker's profile if that is another
   * one.
   */
  readonly further?: { readonly tool: string; readonly profile?: string };
}

/** By power, what a kanban worker of some other profile could do. */
export type OtherWorkers = ReadonlyMap<Power, Pick<PowerPath, 'sandbox' | 'further'>>;

type HomeAndConfig = Pick<CallerTools, 'snapshot' | 'config'>;

/**
 * The powers that a shell in a sandbox gives. Past chats, the memory and Hermes' settings are in files that no sandbox
 * has.
 */
const OF_A_SANDBOX: readonly Power[] = ['shell', 'read-files', 'write-files'];
const OF_A_SHELL: readonly Power[] = [...OF_A_SANDBOX, 'past-chats', 'memory', 'settings'];
const DRIVES_PROGRAMS = RUNS_PROGRAMS.filter((name) => !SHELLS.includes(name));

function directPaths({ snapshot, config }: HomeAndConfig, had: ToolSet): PowerPath[] {
  const [sandbox, tools] = [sandboxOf(snapshot), toolsByPower(config)];
  const paths = POWERS.map((power): PowerPath => ({
    power,
    kind: 'direct',
    tools: tools[power] & had,
    ...(OF_A_SANDBOX.includes(power) && { sandbox }),
  }));
  paths.push({ power: 'memory', kind: 'stored', tools: sandbox ? NONE : tools['read-files'] & had });
  // A tool that only drives running programs is not listed for a caller who has a shell, where it adds nothing.
  if (!overlaps(had, config.inventory.setOf(SHELLS)))
    paths.push({ power: 'read-files', kind: 'program', tools: had & config.inventory.setOf(DRIVES_PROGRAMS) });
  return paths.filter((path) => path.tools !== NONE);
}

const commandsOf = ({ command }: Detour) => (command === undefined ? undefined : [command]);

function plainPaths({ snapshot, config }: HomeAndConfig, detour: Detour): PowerPath[] {
  const { kind, tools } = detour;
  const sandbox = kind === 'terminal' ? sandboxOf(snapshot) : undefined;
  const ofKind: Partial<Record<DetourKind, readonly Power[]>> = {
    terminal: sandbox ? OF_A_SANDBOX : OF_A_SHELL,
    host: OF_A_SHELL,
    codex: OF_A_SHELL,
    skill: ['shell', 'write-files'],
  };
  return (ofKind[kind] ?? (['shell'] as const)).flatMap((power) => {
    // `terminal` already has a direct path to running commands, so it is not listed as a detour too.
    const rest = power === 'shell' ? tools & ~config.inventory.setOf([SHELL_TOOL]) : tools;
    return rest === NONE && tools !== NONE ? [] : { power, kind, tools: rest, commands: commandsOf(detour), sandbox };
  });
}

/**
 * The simplest path to each power for an agent with these tools, without counting further agents that it could start.
 */
export function powersOfTools(setting: HomeAndConfig, tools: ToolSet, profile?: string): OtherWorkers {
  const paths = [
    ...directPaths(setting, tools),
    ...plainDetours(setting, tools).flatMap((detour) => plainPaths(setting, detour)),
  ];
  return new Map(
    paths.toReversed().map(({ power, tools: had, sandbox }) => {
      const [tool = ''] = setting.config.inventory
        .toolsIn(had)
        .map(({ name, row, knownAs }) => (knownAs === 'standIn' ? row : name));
      return [power, { sandbox, further: { tool, profile } }];
    }),
  );
}

/** From the plainest path to the most roundabout. Detours that start with a chat command come after all of these. */
const ORDER: readonly PowerPath['kind'][] = [
  'direct',
  'prompt',
  'terminal',
  'host',
  'stored',
  'reference',
  'attachment',
  'command',
  'job',
  'worker',
  'delivery',
  'server',
  'file',
  'skill',
  'argument',
  'program',
  'skill-command',
  'codex',
  'jobs',
  'script',
  'provider',
];
const rankOf = ({ kind, commands }: PowerPath): number =>
  commands && kind !== 'command' ? ORDER.length : ORDER.indexOf(kind);

function detourPaths(callerTools: CallerTools, detour: Detour, others: OtherWorkers): PowerPath[] {
  const { kind, tools, gives } = detour;
  if (kind !== 'job' && kind !== 'worker' && kind !== 'delivery') return plainPaths(callerTools, detour);
  const powers = new Map([...(kind === 'job' ? [] : others), ...powersOfTools(callerTools, gives)]);
  return [...powers].map(([power, end]) => ({ power, kind, tools, commands: commandsOf(detour), ...end }));
}

/**
 * A caller's paths, sorted by power and then with the simplest first. `others` count for a kanban task or a job's
 * output, which can go to any profile.
 */
export function pathsOf(callerTools: CallerTools, others: OtherWorkers = new Map()): PowerPath[] {
  return [
    ...directPaths(callerTools, callerTools.tools),
    ...detoursOf(callerTools).flatMap((detour) => detourPaths(callerTools, detour, others)),
    ...sideDoorsOf(callerTools).flatMap(({ powers, ...door }) => powers.map((power) => ({ power, ...door }))),
  ].toSorted((a, b) => POWERS.indexOf(a.power) - POWERS.indexOf(b.power) || rankOf(a) - rankOf(b));
}

/** A job's script and the owner's dashboard need no tool, so no tool setting closes these paths. */
export const bypassPaths = (bypass: Bypass): PowerPath[] =>
  (bypass === 'owner' ? POWERS : OF_A_SHELL).map((power) => ({ power, kind: BYPASS_KINDS[bypass], tools: NONE }));

export const isBypass = ({ kind }: PowerPath): boolean => Object.values<string>(BYPASS_KINDS).includes(kind);

export const powersIn = (paths: readonly PowerPath[]): Power[] =>
  POWERS.filter((power) => paths.some((path) => path.power === power));
