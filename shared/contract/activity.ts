import * as z from 'zod/mini';
import type { Failure } from '../host/host';
import type { Message } from '../messages';
import type { Api } from './api';
import { name, names } from './intents';

export const OUTCOMES = ['ran', 'refused', 'asked', 'approved', 'declined'] as const;
export type ActivityOutcome = (typeof OUTCOMES)[number];

const filter = z.strictObject({
  /** The `key` of an `ActivityPerson`. */
  person: z.optional(name),
  /** The keys of columns. A platform's key also matches all its parts. */
  columns: z.optional(names),
  outcome: z.optional(z.enum(OUTCOMES)),
  days: z.optional(z.int().check(z.gte(1))),
});
export type ActivityFilter = z.infer<typeof filter>;

export const activityArguments = {
  /** Reads the plugin's record again, and gives the newest entries that fit the filter: `most` of them, or all. */
  activity: z.strictObject({ filter, most: z.optional(z.int().check(z.gte(1))) }),
  /** The calls that wait for an owner's answer, without their arguments. */
  openQuestions: z.strictObject({ columns: z.optional(names) }),
  /** The arguments of a waiting call. They may hold a secret, so fetch them only when the user opens them. */
  questionArguments: z.strictObject({ code: name }),
  answerQuestion: z.strictObject({ code: name, allows: z.boolean() }),
};

export interface ActivityPerson {
  /** Tells people with the same id on two platforms apart. */
  readonly key: string;
  /** Empty where no person called, as in a job, or Hermes could not tell who did. */
  readonly id: string;
  /** The name that Hermes knows, or else the id. */
  readonly label: Message;
}

/** A call of a tool or a chat command. It never holds a message or an argument. */
export interface CallView {
  /** In milliseconds since 1970. */
  readonly at: number;
  readonly column: string;
  readonly chat: string;
  readonly person: ActivityPerson;
  /** Such as "Family chat" or "Telegram, direct message". */
  readonly where: Message;
  /** A tool, `/command`, `@reference` or `attachment`. */
  readonly name: string;
}

/** Where the limit behind a refusal is shown and changed. */
export type LimitLink =
  | { readonly kind: 'cell'; readonly column: string; readonly tool: string }
  | { readonly kind: 'folders' | 'commands'; readonly column: string }
  | { readonly kind: 'findings' };

export interface ActivityEntry extends CallView {
  /** Identifies a line of the plugin's record for as long as the board runs. */
  readonly id: number;
  readonly outcome: ActivityOutcome;
  /** The outcome in words, with the limit that decided. */
  readonly result: Message;
  readonly link?: LimitLink;
}

export interface Activity {
  readonly kind: 'read';
  /** Newest first. */
  readonly entries: readonly ActivityEntry[];
  /** How many entries fit the filter, and how many the record has. */
  readonly fitting: number;
  readonly total: number;
  /** How many lines could not be read. */
  readonly damaged: number;
  /** `people`, `columns` and `outcomes` list what occurs in the whole record, for the filter menus. */
  readonly people: readonly ActivityPerson[];
  readonly columns: readonly { readonly key: string; readonly label: Message }[];
  readonly outcomes: readonly ActivityOutcome[];
}

export interface QuestionView extends CallView {
  readonly code: string;
}

export interface OpenQuestions {
  /** Newest first. */
  readonly questions: readonly QuestionView[];
  /** The other profiles that have waiting questions. A question is kept in the profile that serves the guest's chat. */
  readonly elsewhere: readonly { readonly profile: string; readonly count: number }[];
}

/** The code is wrong, or its question has expired or was answered meanwhile. */
export interface NotOpen {
  readonly kind: 'not-open';
  readonly message: Message;
}

interface ActivityResults {
  activity: Activity | Failure | null;
  openQuestions: OpenQuestions | null;
  /** `text` is indented JSON, in which characters that cannot be seen are written as escapes. */
  questionArguments: { readonly kind: 'read'; readonly question: QuestionView; readonly text: string } | NotOpen | null;
  /** With `warning`, the answer counts but could not be added to the record. */
  answerQuestion:
    | {
        readonly kind: 'answered';
        readonly question: QuestionView;
        readonly message: Message;
        readonly warning?: Message;
      }
    | NotOpen
    | Failure
    | null;
}

export type ActivityApi = Api<typeof activityArguments, ActivityResults>;
