import type { LimitKind } from '../config/limit-kinds';
import type { Message } from '../messages';

/** What limits a column besides its ticks. */
export interface ColumnConditions {
  /** True on a chat platform, where there are chat commands and owners to ask for approval. */
  readonly isChat: boolean;
  /** True if the column's callers are guests. An owner in a direct message never is. */
  readonly hasGuests: boolean;
  /**
   * The indexes of the ticked cells that need an owner's approval: for `all` their tools, or for only `some` tools of a
   * row.
   */
  readonly approval: { readonly all: readonly number[]; readonly some: readonly number[] };
  /**
   * In a chat's column: the ticked cells that "Everyone else" lacks. Only owners have them there, and with `hasLists`
   * perhaps listed people too.
   */
  readonly onlySome?: { readonly indexes: readonly number[]; readonly hasLists: boolean };
  /** The folders that the column's file tools may reach. Absent if they may reach any. */
  readonly folders?: { readonly read: readonly string[]; readonly write: readonly string[] };
  /** The chat commands that its guests keep besides those that every guest has. */
  readonly commands: readonly string[];
  /** The ids in a list of people. */
  readonly people: readonly string[];
  /** True for a list of people with no lock of its own, which therefore also has the limits of "Everyone else". */
  readonly followsOthers: boolean;
  /** A sentence for each kind of condition that holds here. */
  readonly summary: readonly Message[];
  /** The kinds of condition that are set here and that no running plugin enforces. */
  readonly unenforced: readonly LimitKind[];
}
