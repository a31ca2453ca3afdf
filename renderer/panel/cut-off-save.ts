import type { PluginContext } from '@hermes/plugin-sdk';
import type { BoardApi } from '../../shared/contract/board';
import type { Review, SaveResult } from '../../shared/contract/views';
import { say } from '../../shared/messages';
import { notify } from '../state/notice';
import { NoAnswer } from './relay';

type SaveRequest = Parameters<BoardApi['save']>[0];
/** What tells afterwards whether a save went through. Earlier releases left it empty until they sent the config. */
type SaveNote = Partial<Parameters<BoardApi['saveOutcome']>[0]>;

/** The board keeps as many tickets. */
const MOST_REVIEWS = 4;

const noteOf = ({ revision, fingerprint }: Review) => ({ baseRevision: revision, sent: fingerprint });
const summaryOfTools = (review: Review) => JSON.stringify([noteOf(review), review.effects]);

/**
 * The answer to a save can be lost, or its reader be gone after a switch of profile or closing the app. The board
 * that this gives finishes such a save, and `tellOutcome` reports one that was left when its config was last open.
 */
export function withSaveNotes(board: BoardApi, storage: PluginContext['storage'], configId: string) {
  const key = `saving.1.${configId}`;
  const leftNote = () => storage.get<SaveNote | undefined>(key, undefined);
  let reviews: readonly Review[] = [];

  /** Gives nothing if the answer is lost. */
  const send = (request: SaveRequest) =>
    board.save(request).catch((error: unknown) => (error instanceof NoAnswer ? undefined : Promise.reject(error)));

  /** The lost save may have landed, or be about to. Of two saves from one revision only one can, and the file tells. */
  async function finish({ draft, declinePlugin }: SaveRequest, reviewed: Review): Promise<SaveResult> {
    // A board that has restarted knows no old ticket, so the same review is asked for again.
    const again = await board.review({ draft, declinePlugin });
    const isAsReviewed = again !== null && summaryOfTools(again) === summaryOfTools(reviewed);
    const second = isAsReviewed ? await send({ draft, declinePlugin, ticket: again.ticket }) : undefined;
    if (second && second.kind !== 'changed-on-disk' && second.kind !== 'unchanged') return second;

    const { timing } = reviewed;
    const failed = { kind: 'refused', problem: { message: say('panel.save-failed') } } as const;
    if (reviewed.diff.length === 0) {
      // Only the plugin's files were to change.
      await board.load({});
      const left = await board.review({ draft, declinePlugin });
      return left?.changesAnything === false ? { kind: 'saved', timing } : failed;
    }
    const outcome = await board.saveOutcome(noteOf(reviewed));
    if (outcome === 'saved') return { kind: 'saved', id: (await board.history({})).saves[0]?.id, timing };
    return outcome === 'unsaved' && isAsReviewed && !second ? failed : { kind: 'changed-on-disk' };
  }

  const notingBoard: BoardApi = {
    ...board,
    async review(decision) {
      const review = await board.review(decision);
      if (review) reviews = [review, ...reviews].slice(0, MOST_REVIEWS);
      return review;
    },
    async save(request) {
      const reviewed = reviews.find(({ ticket }) => ticket === request.ticket);
      if (!reviewed) return { kind: 'changed-on-disk' };
      if (reviewed.diff.length > 0) storage.set(key, noteOf(reviewed));
      const result = (await send(request)) ?? (await finish(request, reviewed));
      storage.remove(key);
      return result;
    },
  };

  async function tellOutcome() {
    const note = leftNote();
    if (!note) return;
    const { baseRevision, sent } = note;
    const outcome =
      baseRevision && sent ? await board.saveOutcome({ baseRevision, sent }).catch(() => null) : 'unsaved';
    // Another window may have told it meanwhile.
    if (!outcome || !leftNote()) return;
    storage.remove(key);
    notify({ tone: outcome === 'saved' ? 'good' : 'warning', message: say(`panel.cut-off.${outcome}`) });
  }

  return { board: notingBoard, tellOutcome, isUnfinished: () => leftNote() !== undefined };
}
