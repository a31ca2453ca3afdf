import * as z from 'zod/mini';
import type { Failure, ToolDescription } from '../host/host';
import type { Message } from '../messages';
import type { Api } from './api';
import { draft, name, nothing, target, type Draft } from './intents';

export interface ServerToolView {
  /** Hermes' name for it. */
  readonly name: string;
  readonly label: string;
  /** Toolboard's own description, never the server's, which could hold a secret. */
  readonly description?: Message;
  /** What the server says of it: `writes` unless it claims to be read-only. Absent where that is not known. */
  readonly claim?: 'reads' | 'writes';
  /** It passes the filters and is not denied everywhere, whether or not the server is enabled. */
  readonly on: boolean;
  readonly offBecause?: Message;
}

export type ServerMode = 'all' | 'ask' | 'read-only';

export interface ServerModes {
  readonly current: ServerMode;
  /** The intents that switch the server to each mode. */
  readonly to: Readonly<Record<ServerMode, Draft>>;
  /** The intents that switch off every tool, including those that the server adds later. */
  readonly none: Draft;
}

export interface ServerView {
  readonly name: string;
  /** Its row in the matrix. */
  readonly row: string;
  readonly transport: 'stdio' | 'http' | 'sse' | 'plugin' | 'none';
  /** `blocked`: enabled, but another setting takes it from every platform. */
  readonly state: 'enabled' | 'disabled' | 'blocked';
  /** Where its list of tools comes from. */
  readonly source: Message;
  /** Variables that it needs and that are not set, and reading tools that have started to write. */
  readonly warnings: readonly Message[];
  /** Why its last listing in this run failed. */
  readonly failure?: Message;
  readonly toolsKnown: boolean;
  readonly pastLimit: boolean;
  readonly outOfDate: boolean;
  /** Absent where a plugin or the managed config holds the entry. */
  readonly modes?: ServerModes;
  /** The chat platforms in use on which a caller could approve their own call of one of its writing tools. */
  readonly selfApprovedOn: readonly string[];
  /** Why the server cannot be made read-only. Present while it is not known which of its tools only read. */
  readonly whyNotReadOnly?: Message;
  readonly tools: readonly ServerToolView[];
  /** The keys of the columns that get at least one of its tools. */
  readonly columns: readonly string[];
}

/**
 * What a listing would run or contact. It leaves out the arguments and the address's path, which may hold a password.
 */
export interface ListingPlan {
  readonly kind: 'planned';
  readonly ticket: string;
  readonly runsProgram: boolean;
  readonly program?: string;
  /** What a program such as `npx` fetches and runs. */
  readonly package?: string;
  readonly host?: string;
  /** The `${VAR}` references that nothing fills. */
  readonly unset: readonly string[];
  readonly proxy?: string;
  readonly sendsLogin: boolean;
  readonly seconds: number;
  readonly line?: number;
}

/** How a server starts, as the config spells it: no `${VAR}` is filled in. It may hold a password. */
export interface LaunchDetails {
  /** The program and its arguments, or the address. */
  readonly words: readonly string[];
  readonly folder?: string;
  /** The names of the variables or headers that the entry sets, without their values. */
  readonly names: readonly string[];
}

export const serversArguments = {
  servers: z.strictObject({ draft }),
  planListing: z.strictObject({ server: name }),
  /** Refused unless the server's settings are still those of the plan with this ticket. */
  listTools: z.strictObject({ server: name, ticket: name }),
  cancelListing: nothing,
  // The answers of these two calls may hold a secret. Make them only when the user asks to see it.
  openLaunch: z.strictObject({ server: name }),
  openDescriptions: z.strictObject({ target }),
};

interface ServersResults {
  servers: readonly ServerView[] | null;
  planListing: ListingPlan | Failure;
  listTools: { readonly kind: 'listed'; readonly count: number; readonly skipped: number } | Failure;
  cancelListing: null;
  openLaunch: LaunchDetails | null;
  /** The server's descriptions, with each tool under Hermes' name for it. */
  openDescriptions: readonly ToolDescription[] | null;
}

type Calls = Api<typeof serversArguments, ServersResults>;
export type ListingApi = Pick<Calls, 'planListing' | 'openLaunch' | 'listTools' | 'cancelListing'>;
export type ServersApi = Omit<Calls, keyof ListingApi>;
