import type { LimitKind } from '../config/limit-kinds';
import type { Message } from '../messages';

/** What limits a column besides its ticks. */
export interface ColumnConditions {
  /** People write to it in a chat, so it can have chat commands, and owners to ask for approval. */
  readonly isChat: boolean;
  /** Its callers are guests, unless they are owners in a direct message. */
  readonly hasGuests: boolean;
  /** The indexes of the ticked cells whose tools need an owner's approval: all of them, or for a row only some. */
  readonly approval: { readonly all: readonly number[]; readonly some: readonly number[] };
  /** In a chat's column: the ticked cells that everyone else lacks. With `hasLists`, more than the owners may have them. */
  readonly onlySome?: { readonly indexes: readonly number[]; readonly hasLists: boolean };
  /** What its file tools may reach. Absent where that is anywhere. */
  readonly folders?: { readonly read: readonly string[]; readonly write: readonly string[] };
  /** The chat commands that its guests keep besides those that every guest has. */
  readonly commands: readonly string[];
  /** The ids in a list of people. */
  readonly people: readonly string[];
  /** It is a list of people with no lock of its own, and so has the limits of everyone else. */
  readonly followsOthers: boolean;
  /** A sentence for each kind of condition that holds here. */
  readonly summary: readonly Message[];
  /** The kinds of condition that are set here and that no running plugin enforces. */
  readonly unenforced: readonly LimitKind[];
}
