import { say, type Message, type MessageId } from '../../messages';
import type { ConfigProblem } from '../document';
import type { Syntax } from './syntax';

/**
 * A mistake at an offset of the text, thrown to end a parse or an edit. Callers outside this folder get a
 * `ConfigProblem`.
 */
export class Fault extends Error {
  constructor(
    readonly id: MessageId,
    readonly offset: number,
    readonly values?: Message['values'],
  ) {
    super(id);
  }

  toProblem(lineAt: Syntax['lineAt']): ConfigProblem {
    const line = lineAt(this.offset);
    return { message: say(this.id, { ...this.values, line }), line };
  }
}
