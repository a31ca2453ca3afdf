import { sameValue } from '../config/data';
import type { MatrixApi } from '../contract/matrix';
import type { SaveResult } from '../contract/views';
import { carryOut } from './carry-out';
import type { Desk } from './desk';
import { effectsOf } from './effects';
import { plannerOf } from './planning';
import { createQueue } from './queue';
import { propose, type Proposal } from './review/proposal';
import { situationOf } from './situation';

/** A dialog may ask for its review again while the user is about to save the one before. */
const MOST_TICKETS = 4;

/** Only what was reviewed is saved, one save at a time. */
export function createSaving(desk: Desk): Pick<MatrixApi, 'review' | 'save'> {
  const reviewed = new Map<string, Proposal>();
  let tickets = 0;
  const inTurn = createQueue();

  const save: MatrixApi['save'] = async ({ draft, declinePlugin, ticket }): Promise<SaveResult> => {
    const proposal = reviewed.get(ticket);
    const reading = await desk.refresh();
    if (reading.kind === 'broken') return { kind: 'refused', problem: reading.problem };
    const situation = situationOf(reading);
    const plan = plannerOf(situation)(draft, declinePlugin);
    const isAsReviewed =
      proposal?.situation.reading.file.revision === reading.file.revision &&
      proposal.situation.reading.file.linkedTo === reading.file.linkedTo &&
      proposal.plan.pluginFiles === plan.pluginFiles &&
      sameValue(proposal.plan.after.state.data, plan.after.state.data) &&
      JSON.stringify(proposal.review.effects) === JSON.stringify(effectsOf(situation, plan.before, plan.after));
    if (!isAsReviewed) return { kind: 'changed-on-disk' };

    const result = await carryOut(desk.host, situation === proposal.situation ? proposal : propose(situation, plan));
    if (result.kind === 'saved') desk.reader.noteSaved(proposal.document, reading.choice.catalog);
    await desk.refresh();
    return result;
  };

  return {
    review: ({ draft, declinePlugin }) =>
      desk.answer((situation) => {
        const proposal = propose(situation, plannerOf(situation)(draft, declinePlugin));
        const ticket = String(++tickets);
        reviewed.set(ticket, proposal).delete(String(tickets - MOST_TICKETS));
        return { ...proposal.review, ticket, revision: situation.reading.file.revision };
      }),
    save: (request) => inTurn(() => save(request)),
  };
}
