import type { Maker } from '../catalog/parts';
import type { Message } from '../messages';
import type { ActivityFiles } from './activity';
import type { KnownChat } from './chats';
import type { GateRecords, SecretState } from './gate-files';
import type { InstalledHermes } from './installed-hermes';
import type { McpTool, ToolDescription } from './mcp-tool';
import type { Failure, Outcome } from './outcome';
import type { HermesProcess, OwnToolsets } from './processes';
import type { Requests } from './requests';
import type { GatewayFacts } from './running-gateway';
import type { ServerLister } from './server-lister';
import type { Store } from './store';
import type { FoundFolder, Landmarks, Probe, ProbeResult, Surroundings, SurroundingsQuery } from './surroundings';
import type { UsageFile, UsageQuestion } from './usage';
import type { FoundPlugin } from './user-plugins';

// The words of the port, for those who use it. They have files of their own because the port's parts need them too.
export type { Failure, HermesProcess, McpTool, Outcome, OwnToolsets, Store, ToolDescription };

export const DEFAULT_PROFILE = 'default';
/** The names that Hermes accepts for a profile. */
export const PROFILE_NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/u;

/** The one config that a Host serves. */
export interface Place {
  readonly configPath: string;
  /** Absent for a lone file. */
  readonly home?: string;
  readonly profile?: string;
  /** What `HERMES_HOME` must be for `hermes` to find this profile. Absent if it finds the profile without that. */
  readonly hermesHome?: string;
  /** A scratch copy of the example. */
  readonly example?: boolean;
  /** The side panel that is showing this home runs on the plugin in it, so must not switch that off. */
  readonly runsPanel?: boolean;
}

export type ConfigFile =
  | {
      readonly kind: 'read';
      /** Exactly as saved, BOM and line endings included. Empty for a missing file. */
      readonly text: string;
      readonly exists: boolean;
      /** Changes whenever the bytes do. */
      readonly revision: string;
      /** The file that a save replaces, if the config is a link. */
      readonly linkedTo?: string;
      /** Why a save would be refused. */
      readonly readOnly?: Message;
    }
  | (Failure & { readonly line?: number });

/** After anything but `done`, the file is the whole old text. */
export type WriteOutcome = Outcome | { readonly kind: 'changed-on-disk' };

export interface PluginFiles {
  /**
   * An outdated copy is whole, and works. `no-panel` is this version with the side panel's files missing or damaged.
   */
  readonly state: 'missing' | 'damaged' | 'outdated' | 'no-panel' | 'current';
  readonly version?: string;
  /** The start-up hook that it ships is missing from the home's `hooks` folder, or differs. */
  readonly lacksHook?: boolean;
  /** Some running Hermes has recorded that it started with the plugin. */
  readonly loaded: boolean;
  /** Those that serve this home, as far as the Host can see. */
  readonly processes?: readonly HermesProcess[];
  /** Where it is or would be installed. */
  readonly folder: string;
}

/** The Hermes that was found on this machine. */
export interface InstalledRelease {
  readonly folder: string;
  readonly version?: string;
  /** The `_config_version` that it writes. */
  readonly configVersion?: number;
}

/** What a home's files say about its Hermes, without starting it. */
export interface HomeFacts {
  readonly plugin: PluginFiles;
  readonly installation?: InstalledRelease;
  /** The managed config, whose keys win over the user's. */
  readonly overlay?: { readonly path: string; readonly text: string };
  /** From Hermes' cache, which holds only the tools that passed the server's filters. */
  readonly mcpTools: readonly { readonly server: string; readonly tools: readonly McpTool[] }[];
  /** Toolsets and MCP servers that Hermes has recorded as coming from plugins. */
  readonly pluginToolsets: readonly string[];
  readonly pluginServers: readonly string[];
  readonly userPlugins?: readonly FoundPlugin[];
  /** Changes when the home's `.env` does, whose keys may decide what a plugin registers. */
  readonly envStamp?: number;
  readonly gateway: GatewayFacts;
  readonly chats: readonly KnownChat[];
  readonly cronJobs: readonly CronJob[];
  /** Subscriptions only: routes in config.yaml are read from there. */
  readonly webhookRoutes: readonly (OwnToolsets & RouteGate)[];
  /** The default profile's routes that name this profile. */
  readonly handedRoutes?: readonly OwnToolsets[];
  /** Those of these three whose file is there and cannot be read. */
  readonly unreadable?: readonly ('chats' | 'cronJobs' | 'webhookRoutes')[];
  /** Absent until the plugin has noted one. */
  readonly requests?: Requests;
}

/** Who can start a webhook route, and what it starts. */
export interface RouteGate {
  /** Absent if the route takes the platform's secret. */
  readonly secret?: SecretState;
  /** It is disabled, or only passes the payload on. */
  readonly isIdle?: boolean;
  readonly profile?: string;
}

export interface CronJob {
  readonly id: string;
  readonly name?: string;
  readonly toolsets: readonly string[];
  /** Its list is `[]`, rather than absent. */
  readonly hasEmptyList?: boolean;
  readonly isPaused?: boolean;
  /** It runs a script, which no limit of the plugin reaches. */
  readonly hasScript?: boolean;
  /** The script is all that it runs, so it gets no tools. */
  readonly hasNoAgent?: boolean;
  /** The chat in which it was made. */
  readonly origin?: { readonly platform: string; readonly chat?: string };
  /** The columns of those who made or rewrote it, whose limits the plugin holds it to. */
  readonly inherits?: readonly string[];
  readonly maker?: Maker;
}

/** All that the board needs from the machine. */
export interface Host {
  readonly place: Place;
  readonly store: Store;
  readonly activity: ActivityFiles;
  readonly servers: ServerLister;
  readonly hermes: InstalledHermes;
  readConfig(): Promise<ConfigFile>;
  /** Replaces the file atomically if it still has that revision. */
  writeConfig(text: string, baseRevision: string): Promise<WriteOutcome>;
  readHome(): Promise<HomeFacts>;
  /** From Hermes' cache. Only for when the user opens them. */
  readDescriptions(server: string): Promise<readonly ToolDescription[]>;
  readSurroundings(query: SurroundingsQuery): Promise<Surroundings>;
  /** Looks at a folder that only a draft names. It answers at once, since a draft is judged in one step. */
  readonly findFolder: (written: string, landmarks: Landmarks) => FoundFolder | undefined;
  /** Counts from Hermes' history. It can take seconds. */
  readUsage(question: UsageQuestion): Promise<UsageFile[] | Failure>;
  readGateRecords(): Promise<GateRecords>;
  /** A Host for each profile under the same root, the default one first. */
  profiles(): Promise<readonly Host[]>;
  /** The first of those alone, which is quicker to find. */
  defaultProfile(): Promise<Host | undefined>;
  probe(probe: Probe): Promise<ProbeResult>;
  installPlugin(): Promise<Outcome>;
  removePlugin(): Promise<Outcome>;
  /** Makes the start-up hook follow the installed plugin, and notes for it whether the saved settings hold a limit. */
  updateHook(hasLimits: boolean): Promise<Outcome>;
}
