import type { Message } from '../messages';

export interface Failure {
  readonly kind: 'failed';
  readonly message: Message;
}
export type Outcome = { readonly kind: 'done' } | Failure;
