import * as z from 'zod/mini';
import { ROLES } from '../catalog/roles';
import type { Failure } from '../host/host';
import type { Message } from '../messages';
import type { Api } from './api';
import type { CellState } from './cells';
import type { ColumnConditions } from './conditions';
import type { ColumnEvidence } from './evidence';
import { names, nothing, target, type Target } from './intents';
import type { ColumnPreview } from './views';

const typed = z.array(z.string());
/** One CLI session, as started with `hermes --toolsets`. Without `toolsets`, it has the CLI's own list. */
const session = z.strictObject({ toolsets: z.optional(typed), role: z.optional(z.enum(ROLES)) });
/**
 * Which columns to report on, or all if `columns` is empty. With `session`, that session is reported in place of `cli`.
 */
const columns = z.strictObject({ columns: names, session: z.optional(session) });

export type Session = z.infer<typeof session>;
export type Columns = z.infer<typeof columns>;
export type PrintedColumn = Pick<ColumnPreview, 'cells' | 'tools' | 'deferred' | 'tokens'> & {
  readonly evidence?: ColumnEvidence;
  readonly locked?: boolean;
  readonly conditions?: ColumnConditions;
};
type ColumnSummary = Pick<ColumnConditions, 'folders' | 'commands'> & {
  tokens: number;
  locked: boolean;
  evidence: ColumnEvidence['level'];
  seenAt?: string;
  people?: readonly string[];
};
type ToolList =
  'selected' | 'allowed' | 'offered' | 'unknown' | 'uncertain' | 'deferred' | 'unenforced' | 'needsApproval';

/** What the command line prints beyond the window's views. All of it is about the saved config. */
export const reportsArguments = {
  /** The files and servers that the last reading left out. */
  leftUnread: nothing,
  /** The keys of all platforms, without their parts. */
  platforms: nothing,
  /**
   * Finds the toolsets and tools that typed names stand for. Where a name is both, `any` prefers the toolset and `tool`
   * the tool.
   */
  lookUp: z.strictObject({ names: typed, as: z.enum(['any', 'tool']) }),
  /** Says which name is wrong, if any is. */
  misspelt: z.strictObject({ names: typed, as: z.enum(['platform', 'toolset']) }),
  /** The matrix cells that a target stands for. A bundle, such as `safe`, stands for each of its rows. */
  cellsOf: z.strictObject({ target }),
  toolNames: columns,
  sessionColumn: session,
  tally: columns,
  pluginStatus: nothing,
};

export interface ReportsResults {
  leftUnread: readonly Message[] | null;
  platforms: readonly string[] | null;
  lookUp: { readonly kind: 'found'; readonly targets: readonly Target[] } | Failure | null;
  misspelt: Message | null;
  cellsOf: { readonly cells: readonly Target[]; readonly ifNone: Message } | null;
  toolNames: Record<string, Record<ToolList, readonly string[]> & ColumnSummary> | null;
  sessionColumn: (PrintedColumn & { readonly warnings: readonly Message[] }) | null;
  /**
   * `tokensAt` has the tokens of each cell by index. It is filled only for a single column, and only for tools that are
   * in its requests.
   */
  tally: {
    readonly tokensAt: readonly (number | undefined)[];
    /**
     * The custom toolsets, which have no rows in the matrix. `states` says for each column how much of the toolset it
     * has.
     */
    readonly custom: readonly { name: Message; states: readonly CellState[]; tokens?: number }[];
  } | null;
  pluginStatus: {
    readonly installed: boolean;
    readonly outdated: boolean;
    readonly active: boolean;
    readonly loaded: boolean;
    readonly unenforced: readonly { cause: string; columns: readonly string[] }[];
    /** The other profiles that have limits and lack the plugin, as a clone does. */
    readonly profilesWithoutPlugin: readonly string[];
  } | null;
}

export type ReportsApi = Api<typeof reportsArguments, ReportsResults>;
