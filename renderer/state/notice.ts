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
  /** If the notice reports a save: the draft that takes that save back. */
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

/** Lets a call run in the background, and shows a notice only if it fails or throws. */
export function attempt(call: Promise<unknown>) {
  call.then(
    (result) => isFailure(result) && notify({ tone: 'danger', message: result.message }),
    (error: unknown) => notify({ tone: 'danger', message: unexpected(error) }),
  );
}
