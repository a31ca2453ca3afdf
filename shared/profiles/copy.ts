import type { Draft, Intent } from '../contract/intents';
import type { MatrixApi } from '../contract/matrix';

/** A step as the user asked for it, without the record of the ticks that it changed in the open profile. */
function asAsked({ seen: _seen, ...intent }: Intent): Intent {
  return intent.kind === 'lock' ? { ...intent, kept: undefined } : intent;
}

const switchesOff = (intent: Intent): boolean =>
  (intent.kind === 'switch' && !intent.on) || (intent.kind === 'everywhere' && intent.to === 'blocked');

/**
 * The open profile's draft, for the board of another profile. Switching off what that profile does not have, such as
 * an MCP server, is nothing to do. Any other step that does not fit there stays, and its review refuses it.
 */
export async function copiedTo(board: MatrixApi, draft: Draft): Promise<Draft> {
  const steps = draft.map(asAsked);
  const refusals = (await board.preview({ draft: steps }))?.refusals ?? [];
  const isUnknown = (at: number) => refusals.some(({ index, code }) => index === at && code === 'unknown-name');
  return steps.filter((step, at) => !(switchesOff(step) && isUnknown(at)));
}
