import type { Path } from '../config/data';
import type { Action } from '../contract/views';
import { say, type Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { isManaged } from './write';

export interface Refused {
  readonly kind: 'refused';
  readonly code: string;
  readonly message: Message;
  readonly instead?: Action;
}

export const refuse = (code: string, message: Message, instead?: Action): Refused => ({
  kind: 'refused',
  code,
  message,
  ...(instead && { instead }),
});

export const refuseUnknown = (name: string): Refused => refuse('unknown-name', say('refusal.unknown-name', { name }));

export const refuseMisshapen = (path: Path): Refused =>
  refuse('misshapen', say('refusal.misshapen', { setting: path.join('.') }));

export const refuseManaged = (path: Path): Refused =>
  refuse('locked', say('refusal.locked-setting', { setting: path.join('.') }));

export function managedAmong(config: ResolvedConfig, paths: readonly Path[]): Refused | undefined {
  const managed = paths.find((path) => isManaged(config, path));
  return managed && refuseManaged(managed);
}
