import { sameValue } from '../config/data';
import { fingerprint } from '../config/fingerprint';
import { isDone } from '../contract/save-together';
import type { SavingApi } from '../contract/saving';
import type { SaveResult } from '../contract/views';
import { personNames } from '../gates/known-people';
import { acceptOwnSwitchesOff } from '../history/already-off';
import type { Home } from '../home/home';
import { plannerOf } from '../home/planning';
import { carrySightings } from '../evidence/sightings';
import { createQueue } from '../host/queue';
import { effectsOf } from '../views/effects';
import { withNames } from '../views/limit-changes';
import { carryOut } from './carry-out';
import { guestNotes } from './guest-notes';
import { powerNotes } from './power-notes';
import { propose, type Proposal } from './proposal';

/** How many reviews can still be saved. A dialog may request a new review just as the user saves the previous one. */
const MOST_TICKETS = 4;

/** The calls that review and save. Saves run one at a time, and each writes only what its review showed. */
export function savingService(home: Home): SavingApi {
  const reviewed = new Map<string, Proposal>();
  // Tickets start from the clock, so that one from before the side panel's board restarted matches no later review.
  let tickets = Date.now();
  const inTurn = createQueue();

  const save: SavingApi['save'] = async ({ draft, declinePlugin, ticket }): Promise<SaveResult> => {
    const proposal = reviewed.get(ticket);
    const snapshot = await home.refresh();
    if (snapshot.kind === 'broken') return { kind: 'refused', problem: snapshot.problem };
    const plan = plannerOf(snapshot)(draft, declinePlugin);
    const isAsReviewed =
      proposal?.snapshot.file.revision === snapshot.file.revision &&
      proposal.snapshot.file.linkedTo === snapshot.file.linkedTo &&
      proposal.plan.pluginFiles === plan.pluginFiles &&
      sameValue(proposal.plan.after.state.data, plan.after.state.data) &&
      JSON.stringify(proposal.review.effects) === JSON.stringify(effectsOf(snapshot, plan.before, plan.after));
    if (!isAsReviewed) return { kind: 'changed-on-disk' };

    const result = await carryOut(home.host, snapshot === proposal.snapshot ? proposal : propose(snapshot, plan));
    if (isDone(result)) await acceptOwnSwitchesOff(home.host.store, plan);
    if (result.kind === 'saved') await carrySightings(home.host, snapshot);
    await home.refresh();
    return result;
  };

  return {
    review: ({ draft, declinePlugin }) =>
      home.answer(async (snapshot) => {
        const profiles = await home.profilesAround(snapshot);
        const proposal = propose(snapshot, plannerOf(snapshot)(draft, declinePlugin));
        const ticket = String(++tickets);
        reviewed.set(ticket, proposal).delete(String(tickets - MOST_TICKETS));
        const notes = [
          ...powerNotes(profiles, proposal.plan),
          ...guestNotes(profiles, proposal.plan, draft),
          ...proposal.review.notes,
        ];
        const { revision } = snapshot.file;
        const review = withNames(proposal.review, personNames(profiles));
        return { ...review, notes, ticket, revision, fingerprint: fingerprint(proposal.document.text) };
      }),
    save: (request) => inTurn(() => save(request)),
    saveOutcome: ({ baseRevision, sent }) =>
      inTurn(async () => {
        const file = await home.host.readConfig();
        if (file.kind === 'failed') return 'unknown';
        if (fingerprint(file.text) === sent) return 'saved';
        return file.revision === baseRevision ? 'unsaved' : 'unknown';
      }),
  };
}
