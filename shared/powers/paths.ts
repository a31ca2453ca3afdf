// What a caller's tools and detours amount to.
import { SHELL_TOOL } from '../catalog/names';
import { POWERS, type Power } from '../contract/access';
import { toolsByPower } from '../resolve/powers';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { detoursOf, plainDetours, type Detour, type DetourKind } from './detours';
import { sandboxOf, type Standing } from './standing';

export interface PowerPath extends Pick<Detour, 'tools' | 'command'> {
  readonly power: Power;
  readonly kind: DetourKind | 'direct';
  /** The terminal's backend, if the power ends there and not on this machine. */
  readonly sandbox?: string;
  /** A tool that the job or worker has, and the worker's profile if it is another. */
  readonly further?: { readonly tool: string; readonly profile?: string };
}

/** By power, what a kanban worker of some other profile could do. */
export type OtherWorkers = ReadonlyMap<Power, Pick<PowerPath, 'sandbox' | 'further'>>;

type Setting = Pick<Standing, 'snapshot' | 'config'>;

/** Hermes keeps past chats in a file, which no sandbox has. */
const OF_A_SANDBOX: readonly Power[] = ['shell', 'read-files', 'write-files'];
const OF_A_SHELL: readonly Power[] = [...OF_A_SANDBOX, 'past-chats'];

function directPaths({ snapshot, config }: Setting, had: ToolSet): PowerPath[] {
  const [sandbox, tools] = [sandboxOf(snapshot), toolsByPower(config)];
  return POWERS.map((power) => ({
    power,
    kind: 'direct',
    tools: tools[power] & had,
    ...(OF_A_SANDBOX.includes(power) && { sandbox }),
  }));
}

function plainPaths({ snapshot, config }: Setting, { kind, tools, command }: Detour): PowerPath[] {
  const sandbox = kind === 'terminal' ? sandboxOf(snapshot) : undefined;
  const ofKind: Partial<Record<DetourKind, readonly Power[]>> = {
    terminal: sandbox ? OF_A_SANDBOX : OF_A_SHELL,
    host: OF_A_SHELL,
    codex: OF_A_SHELL,
    skill: ['shell', 'write-files'],
  };
  return (ofKind[kind] ?? (['shell'] as const)).flatMap((power) => {
    // For a shell, the terminal is no way round.
    const rest = power === 'shell' ? tools & ~config.inventory.setOf([SHELL_TOOL]) : tools;
    return rest === NONE && tools !== NONE ? [] : { power, kind, tools: rest, command, sandbox };
  });
}

/** The plainest path to each power of an agent that starts no other. */
export function powersOfTools(setting: Setting, tools: ToolSet, profile?: string): OtherWorkers {
  const paths = [
    ...directPaths(setting, tools).filter((path) => path.tools !== NONE),
    ...plainDetours(setting, tools).flatMap((detour) => plainPaths(setting, detour)),
  ];
  return new Map(
    paths.toReversed().map(({ power, tools: had, sandbox }) => {
      const [tool = ''] = setting.config.inventory
        .toolsIn(had)
        .map(({ name, row, evidence }) => (evidence === 'standIn' ? row : name));
      return [power, { sandbox, further: { tool, profile } }];
    }),
  );
}

const ORDER: readonly PowerPath['kind'][] = ['direct', 'terminal', 'host', 'job', 'worker', 'server', 'file', 'skill'];
const rankOf = ({ kind, tools }: PowerPath): number =>
  tools === NONE ? ORDER.length + 1 : ORDER.includes(kind) ? ORDER.indexOf(kind) : ORDER.length;

/** By power, the plainest first. A task can be assigned to any profile, so `others` count for kanban. */
export function pathsOf(standing: Standing, others: OtherWorkers = new Map()): PowerPath[] {
  const paths = detoursOf(standing).flatMap((detour): PowerPath[] => {
    const { kind, tools, command, gives } = detour;
    if (kind !== 'job' && kind !== 'worker') return plainPaths(standing, detour);
    const powers = new Map([...(kind === 'worker' ? others : []), ...powersOfTools(standing, gives)]);
    return [...powers].map(([power, end]) => ({ power, kind, tools, command, ...end }));
  });
  return [...directPaths(standing, standing.tools).filter(({ tools }) => tools !== NONE), ...paths].toSorted(
    (a, b) => POWERS.indexOf(a.power) - POWERS.indexOf(b.power) || rankOf(a) - rankOf(b),
  );
}

export const powersIn = (paths: readonly PowerPath[]): Power[] => [...new Set(paths.map(({ power }) => power))];
