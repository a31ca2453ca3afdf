import { backendOf } from '../capabilities/checks/computer';
import { Facts } from '../capabilities/facts';
import { memoByIdentity } from '../memo';
import { enforcementOn } from '../home/enforcement';
import { withinReach } from '../home/offered';
import type { HomeSnapshot } from '../home/snapshot';
import type { Folders } from '../resolve/folders';
import type { ResolvedConfig } from '../resolve/installation';
import type { Resolution } from '../resolve/resolution';
import { NONE, type ToolSet } from '../resolve/tool-set';

/** How a caller's messages reach the agent. Each channel has its own side doors. */
export type Channel = 'chat' | 'service' | 'api' | 'local';

export interface Arrival {
  readonly channel: Channel;
  /** The profile whose gateway takes the message. Its working folder and its rules for attachments apply. */
  readonly gateway: HomeSnapshot;
  /** The settings make the caller a guest. */
  readonly isGuest: boolean;
  /** The caller is a guest, and a running plugin keeps the side doors shut. */
  readonly isGuarded: boolean;
  /** Like `isGuarded`, for chat commands. Those reach only the plugin of the bot's own profile. */
  readonly areCommandsGuarded: boolean;
}

/** What one caller has to work with. Limits count only where the plugin enforces them. */
export interface CallerTools {
  readonly snapshot: HomeSnapshot;
  readonly config: ResolvedConfig;
  readonly resolution: Resolution;
  /** The tools that the caller can use with no condition. */
  readonly tools: ToolSet;
  /** The caller's other tools whose every call waits for an owner's approval. */
  readonly needingApproval: ToolSet;
  /** The caller's file tools that can reach only harmless `folders`. They are not in `tools`. */
  readonly confined: ToolSet;
  readonly folders?: Folders;
  /** The tools that the plugin also withholds from the cron jobs that the caller makes. */
  readonly inherited: ToolSet;
  /** Absent for a cron job, and for a column that is judged by its tools alone. */
  readonly arrival?: Arrival;
  /** The chat commands that the caller was given by name and that Toolboard does not know, such as a plugin's. */
  readonly unknownCommands?: readonly string[];
  /** Whether the caller may send a chat command, such as `kanban` or `model --global`. */
  mayRun(command: string): boolean;
}

/** The `CallerTools` of a column judged by its tools alone: with no chat command, side door or condition on a call. */
export function callerToolsOf(snapshot: HomeSnapshot, config: ResolvedConfig, resolution: Resolution): CallerTools {
  const { gap } = enforcementOn(snapshot, config, resolution.column.platform, 'jobs');
  const inherited = gap ? NONE : resolution.denied;
  const tools = withinReach(snapshot, resolution);
  return { snapshot, config, resolution, tools, needingApproval: NONE, confined: NONE, inherited, mayRun: () => false };
}

/** The backend in which the terminal and the file tools work, unless that is this machine. */
export const sandboxOf = memoByIdentity(({ saved, surroundings }: HomeSnapshot): string | undefined => {
  const backend = backendOf(new Facts(saved.data, surroundings));
  return ['', 'local'].includes(backend) || backend.includes('${') ? undefined : backend;
});
