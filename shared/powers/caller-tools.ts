import { backendOf } from '../capabilities/checks/computer';
import { Facts } from '../capabilities/facts';
import { memoByIdentity } from '../config/memo';
import { enforcementOn } from '../home/enforcement';
import { withinReach } from '../home/offered';
import type { HomeSnapshot } from '../home/snapshot';
import type { Folders } from '../resolve/folders';
import type { ResolvedConfig } from '../resolve/installation';
import type { Resolution } from '../resolve/resolution';
import { NONE, type ToolSet } from '../resolve/tool-set';

/** How a caller's messages reach the agent, which decides the side doors that there are. */
export type Channel = 'chat' | 'service' | 'api' | 'local';

export interface Arrival {
  readonly channel: Channel;
  /** The profile whose gateway takes the message. Its working folder and its rules for attachments apply. */
  readonly gateway: HomeSnapshot;
  /** The settings make the caller a guest. */
  readonly isGuest: boolean;
  /** The caller is a guest, and a running plugin keeps the side doors shut. */
  readonly isGuarded: boolean;
  /** The same for chat commands, which only the plugin of the bot's own profile sees. */
  readonly areCommandsGuarded: boolean;
}

/** What one caller has to work with. Limits count only where the plugin enforces them. */
export interface CallerTools {
  readonly snapshot: HomeSnapshot;
  readonly config: ResolvedConfig;
  readonly resolution: Resolution;
  /** The tools that the caller can use freely. */
  readonly tools: ToolSet;
  /** Further tools, whose every call waits for an owner's approval. */
  readonly asking: ToolSet;
  /** Further tools, which reach only harmless `folders`. */
  readonly confined: ToolSet;
  readonly folders?: Folders;
  /** What the plugin also withholds from the jobs that the caller makes. */
  readonly inherited: ToolSet;
  /** Absent for a cron job, and for a column that is judged by its tools alone. */
  readonly arrival?: Arrival;
  /** Whether the caller may send a chat command, such as `kanban` or `model --global`. */
  mayRun(command: string): boolean;
}

/** A column by its tools alone: no chat command, no side door, and no condition on a call. */
export function callerToolsOf(snapshot: HomeSnapshot, config: ResolvedConfig, resolution: Resolution): CallerTools {
  const { gap } = enforcementOn(snapshot, config, resolution.column.platform, 'jobs');
  const inherited = gap ? NONE : resolution.denied;
  const tools = withinReach(snapshot, resolution);
  return { snapshot, config, resolution, tools, asking: NONE, confined: NONE, inherited, mayRun: () => false };
}

/** The backend in which the terminal and the file tools work, unless that is this machine. */
export const sandboxOf = memoByIdentity(({ saved, surroundings }: HomeSnapshot): string | undefined => {
  const backend = backendOf(new Facts(saved.data, surroundings));
  return ['', 'local'].includes(backend) || backend.includes('${') ? undefined : backend;
});
