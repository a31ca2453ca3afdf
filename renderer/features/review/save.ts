import { withoutRepeats } from '../../../shared/contract/repeats';
import type { BoardApi } from '../../../shared/contract/board';
import type { Draft } from '../../../shared/contract/intents';
import type { ProfileReview, ProfileSave } from '../../../shared/contract/profiles';
import { isDone } from '../../../shared/contract/save-together';
import type { Review, SaveResult } from '../../../shared/contract/views';
import type { Message } from '../../../shared/messages';
import { notify, useNotice, type Outcome } from '../../state/notice';

/** What the review's Save button saves: the open profile's draft, and those of the other profiles that are picked. */
export interface SaveRequest {
  readonly profile: string;
  readonly draft: Draft;
  readonly declinePlugin: boolean;
  readonly review: Review;
  readonly others: readonly ProfileReview[];
}

export interface Saved {
  readonly result: SaveResult;
  /** For a save in several profiles: the names of those that were written. */
  readonly profiles?: readonly string[];
}

const notSavedIn = (profile: string, result: SaveResult, saved: readonly string[]): Message => {
  const cause = result.kind === 'refused' ? result.problem.message : ({ id: 'profiles.review.changed' } as const);
  const failed: Message = { id: 'profiles.review.failed', values: { profile, cause } };
  const after: Message = { id: 'profiles.saved-only', values: { saved } };
  return saved.length > 0 ? { id: 'sentences', values: { before: failed, after } } : failed;
};

const isRestart = ({ id }: Message) => id === 'timing.load';

/**
 * Several profiles' notes on timing without repeats. If any asks to restart a gateway too, that advice stands for all.
 */
function saidOnce(timing: readonly Message[]): Message[] {
  const restart = timing.find((message) => isRestart(message) && message.values?.gateway === 'true');
  return withoutRepeats(timing.map((message) => (restart && isRestart(message) ? restart : message)));
}

export async function saveReviewed(board: BoardApi, request: SaveRequest): Promise<Saved> {
  const { draft, declinePlugin, others } = request;
  if (others.length === 0) return { result: await board.save({ draft, declinePlugin, ticket: request.review.ticket }) };

  // The open profile goes last, so that its draft is still there for another try if any save fails.
  const saves = [...others, request].flatMap(({ profile, draft: own, review }): ProfileSave[] => {
    if (!review) return [];
    const { ticket, revision, fingerprint } = review;
    return [{ profile, draft: own, declinePlugin, reviewed: { ticket, revision, fingerprint } }];
  });
  const results = await board.saveProfiles({ saves });
  const written = results.flatMap(({ profile, result }) => (result.kind === 'saved' ? { profile, ...result } : []));
  const profiles = written.map(({ profile }) => profile);
  const last = results.at(-1);
  if (last && !isDone(last.result))
    return { result: { kind: 'refused', problem: { message: notSavedIn(last.profile, last.result, profiles) } } };
  const timing = saidOnce(written.flatMap((each) => each.timing));
  return {
    result: written.length > 0 ? { kind: 'saved', timing } : { kind: 'unchanged' },
    profiles,
  };
}

function outcomeOf({ result, profiles }: Saved): Outcome {
  if (result.kind === 'saved' && profiles) {
    const message = { id: 'profiles.review.saved', values: { saved: profiles, count: profiles.length } } as const;
    return { tone: 'good', message, details: [...result.timing, { id: 'profiles.review.history' }] };
  }
  if (result.kind === 'saved') return { tone: 'good', message: { id: 'ui.review.saved' }, details: result.timing };
  if (result.kind === 'unchanged') return { tone: 'quiet', message: { id: 'ui.review.nothing' } };
  const cause = result.kind === 'refused' ? result.problem.message : ({ id: 'ui.review.again' } as const);
  return { tone: 'danger', message: { id: 'ui.review.failed' }, details: [cause] };
}

/**
 * The draft that takes a save back. It is pinned by a preview at once, so that it later undoes only that save and keeps
 * other changes to the file.
 */
async function undoOf(board: BoardApi, id: string) {
  const restore = (await board.savedChange({ id }))?.restore;
  return restore && (await board.preview({ draft: [restore] }))?.draft;
}

/** Shows how a save ended, and adds its Undo button once that is ready. */
export function tellOutcome(board: BoardApi, saved: Saved) {
  const outcome = outcomeOf(saved);
  const { result } = saved;
  notify(outcome);
  if (result.kind !== 'saved' || !result.id) return;
  // If the save's record cannot be read back, the save still succeeded; the notice only lacks Undo.
  undoOf(board, result.id).then(
    (undo) => undo?.length && useNotice.getState().notice === outcome && notify({ ...outcome, undo }),
    () => {},
  );
}
