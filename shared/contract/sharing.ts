import * as z from 'zod/mini';
import type { Message } from '../messages';
import type { KnownPerson } from './access';
import type { Api } from './api';
import type { ColumnConditions } from './conditions';
import { draft, name, names, type Draft } from './intents';
import { LEVELS, type Level } from './options';

const folders = z.strictObject({ read: names, write: names });

/** What the user chose for a list of people or for everyone else. What is absent stays as it is saved. */
const guestChoices = z.strictObject({
  /** The people in a list. */
  ids: z.optional(names),
  /** True to remove the list, with its limits. */
  isRemoved: z.optional(z.boolean()),
  /** The chosen level for each row, by the row's `id`. */
  levels: z.optional(z.record(name, z.enum(LEVELS))),
  folders: z.optional(z.union([folders, z.literal('anywhere')])),
});
export type GuestChoices = z.infer<typeof guestChoices>;

const choices = z.strictObject({
  owners: z.optional(names),
  /** By the key of a column. A list that the config lacks is added. */
  guests: z.record(name, guestChoices),
});
export type SharingChoices = z.infer<typeof choices>;

export const sharingArguments = {
  /**
   * Who may use what on a chat platform, once the draft and the choices are saved. A platform with no list of people
   * is offered an empty one, named `firstList`.
   */
  sharing: z.strictObject({ draft, platform: name, choices, firstList: name }),
};

/** Something that a person can be allowed to do, such as reading files. */
export interface SharingRow {
  readonly id: string;
  readonly label: Message;
  readonly remarks: readonly Message[];
  /** Set on a row of file tools, which folders can limit: whether it reads or writes. */
  readonly files?: 'read' | 'write';
  /** True for a row that is shown at first. The rows behind "show more" are off for all guests. */
  readonly isMain: boolean;
}

export interface SharingCell {
  /** Absent where the row's tools differ, as the matrix can make them. */
  readonly level?: Level;
  /** If the row's tools differ, this says how. */
  readonly mixed?: Message;
}

type Folders = NonNullable<ColumnConditions['folders']>;

/** A list of people, or everyone else. */
export interface GuestColumn {
  readonly key: string;
  readonly label: Message;
  /** The people in the list. Absent for everyone else. */
  readonly people?: readonly KnownPerson[];
  readonly remark?: Message;
  /** One for each row. */
  readonly cells: readonly SharingCell[];
  /** The folders that the column's file tools may reach. Absent if they may reach any. */
  readonly folders?: Folders;
  /** The column's own folder limit. `folders` is narrower if its platform has a limit too. */
  readonly ownFolders?: Folders;
}

export interface Sharing {
  /** The platform's owners. While there is none, the limits would hold for the user too, so no intent is planned. */
  readonly owners: readonly KnownPerson[];
  readonly rows: readonly SharingRow[];
  readonly guests: readonly GuestColumn[];
  /** What only the owners can do. */
  readonly summary: { readonly tone: 'good' | 'warning'; readonly message: Message };
  /** Choices that cannot be carried out, and people who cannot write to the bot. */
  readonly problems: readonly Message[];
  /** What the dialog leaves as it is. */
  readonly notes: readonly Message[];
  /** The intents that carry out the choices. They go after the draft. */
  readonly intents: Draft;
}

export type SharingApi = Api<typeof sharingArguments, { sharing: Sharing | null }>;
