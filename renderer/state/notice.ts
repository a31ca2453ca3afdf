import { create } from 'zustand';
import type { Draft } from '../../shared/contract/intents';
import type { Action } from '../../shared/contract/views';
import type { Failure } from '../../shared/host/host';
import type { Message } from '../../shared/messages';

export type Tone = 'good' | 'warning' | 'danger' | 'info' | 'quiet';

/** The outcome of the user's last step. It stays until it is dismissed or the draft changes. */
export interface Outcome {
  readonly tone: Tone;
  readonly message: Message;
  readonly details?: readonly Message[];
  readonly action?: Action;
  /** Takes back the save that this tells of. */
  readonly undo?: Draft;
}

export const useNotice = create<{ readonly notice?: Outcome }>(() => ({}));

export const notify = (notice: Outcome) => useNotice.setState({ notice });
export const dismissNotice = () => useNotice.setState({ notice: undefined });

export const unexpected = (error: unknown): Message => ({
  id: 'ui.unexpected',
  values: { cause: error instanceof Error ? error.message : String(error) },
});

const isFailure = (result: unknown): result is Failure =>
  typeof result === 'object' && result !== null && 'kind' in result && result.kind === 'failed';

/** For a call whose answer matters only when it went wrong. */
export function attempt(call: Promise<unknown>) {
  call.then(
    (result) => isFailure(result) && notify({ tone: 'danger', message: result.message }),
    (error: unknown) => notify({ tone: 'danger', message: unexpected(error) }),
  );
}
