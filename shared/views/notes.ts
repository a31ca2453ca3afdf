import type { Action, Note } from '../contract/views';
import { say, type Message } from '../messages';

/** A note, if it applies. */
export const quiet = (applies: boolean, message: Message, action?: Action): Note[] =>
  applies ? [{ tone: 'quiet', message, action }] : [];

export const warning = (applies: boolean, message: Message, action?: Action): Note[] =>
  applies ? [{ tone: 'warning', message, action }] : [];

export const INSTALL_PLUGIN: Action = {
  label: say('action.install-plugin'),
  intents: [{ kind: 'plugin', action: 'install' }],
};
