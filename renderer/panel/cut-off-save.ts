import type { PluginContext } from '@hermes/plugin-sdk';
import type { BoardApi } from '../../shared/contract/board';
import type { Review, SaveResult } from '../../shared/contract/views';
import { say } from '../../shared/messages';
import { notify } from '../state/notice';
import { NoAnswer } from './relay';

type SaveRequest = Parameters<BoardApi['save']>[0];
/**
 * Stored before a save is sent, so that `saveOutcome` can tell afterwards whether it went through. A note from an
 * earlier release may be empty, which means that nothing was sent.
 */
type SaveNote = Partial<Parameters<BoardApi['saveOutcome']>[0]>;

/** How many recent reviews are remembered, which is as many as the board keeps tickets for. */
const MOST_REVIEWS = 4;

const noteOf = ({ revision, fingerprint }: Review) => ({ baseRevision: revision, sent: fingerprint });
const identityOf = (review: Review) => JSON.stringify([noteOf(review), review.effects]);

/**
 * Wraps a board so that a save survives a lost answer. The returned `board` finds out what became of such a save, and
 * finishes it. `tellOutcome` reports a save that was cut off when this config was last open, by a switch of profile or
 * by closing the app.
 */
export function withSaveNotes(board: BoardApi, storage: PluginContext['storage'], configId: string) {
  const key = `saving.1.${configId}`;
  const leftNote = () => storage.get<SaveNote | undefined>(key, undefined);
  let reviews: readonly Review[] = [];

  /** Sends a save, and resolves to undefined if its answer is lost. */
  const send = (request: SaveRequest) =>
    board.save(request).catch((error: unknown) => (error instanceof NoAnswer ? undefined : Promise.reject(error)));

  /**
   * Finishes a save whose answer was lost, and which may have been written or still be running. Sending it again is
   * safe, because only one save from a revision can succeed. The file then tells what happened.
   */
  async function finish({ draft, declinePlugin }: SaveRequest, reviewed: Review): Promise<SaveResult> {
    // A board that has restarted knows no old ticket, so the same review is asked for again.
    const again = await board.review({ draft, declinePlugin });
    const isAsReviewed = again !== null && identityOf(again) === identityOf(reviewed);
    const second = isAsReviewed ? await send({ draft, declinePlugin, ticket: again.ticket }) : undefined;
    if (second && second.kind !== 'changed-on-disk' && second.kind !== 'unchanged') return second;

    const { timing } = reviewed;
    const failed = { kind: 'refused', problem: { message: say('panel.save-failed') } } as const;
    if (reviewed.diff.length === 0) {
      // This save changes only the plugin's files, so config.yaml cannot tell whether it ran. A new review can.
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
    // Another Hermes Desktop window may have reported the outcome and removed the note meanwhile.
    if (!outcome || !leftNote()) return;
    storage.remove(key);
    notify({ tone: outcome === 'saved' ? 'good' : 'warning', message: say(`panel.cut-off.${outcome}`) });
  }

  return { board: notingBoard, tellOutcome, isUnfinished: () => leftNote() !== undefined };
}
