import type { Draft, Intent } from '../contract/intents';
import type { MatrixApi } from '../contract/matrix';

/** A step as the user asked for it, without the record of the ticks that it changed in the open profile. */
function unpinned({ seen: _seen, ...intent }: Intent): Intent {
  return intent.kind === 'lock' ? { ...intent, kept: undefined } : intent;
}

const switchesOff = (intent: Intent): boolean =>
  (intent.kind === 'switch' && !intent.on) || (intent.kind === 'everywhere' && intent.to === 'blocked');

/**
 * Adapts the open profile's draft to another profile's board. A step that switches off what that profile lacks, such as
 * an MCP server, is dropped. Any other step that does not fit stays, and the review refuses it.
 */
export async function copiedTo(board: MatrixApi, draft: Draft): Promise<Draft> {
  const steps = draft.map(unpinned);
  const refusals = (await board.preview({ draft: steps }))?.refusals ?? [];
  const isUnknown = (at: number) => refusals.some(({ index, code }) => index === at && code === 'unknown-name');
  return steps.filter((step, at) => !(switchesOff(step) && isUnknown(at)));
}
