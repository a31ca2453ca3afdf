import type { Failure, Outcome } from './outcome';

/** What the Store cannot do with the files that the plugin writes at the same time as the board. */
export interface ActivityFiles {
  /** The text of `activity.jsonl`, which is empty while there is none. Of an overgrown record, only the end. */
  readRecord(): Promise<string | Failure>;
  /** Adds a line in one write, so that it does not mix with the plugin's lines. */
  appendToRecord(line: string): Promise<Outcome>;
  /** Of several processes that delete the same question, one gets `done` and the others `gone`. */
  deleteQuestion(code: string): Promise<Outcome | { readonly kind: 'gone' }>;
}
