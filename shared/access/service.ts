import { memoByIdentity } from '../memo';
import { POWERS, type AccessApi } from '../contract/access';
import type { Draft, Intent } from '../contract/intents';
import { openProfileIn } from '../gates/gateways';
import { routedChats } from '../gates/routed';
import { isKeyVia, keyOf } from '../gates/way';
import type { Home } from '../home/home';
import { plannerOf, profilesOnceUpdated } from '../home/planning';
import type { Profile } from '../home/profiles';
import { closingOf } from '../powers/closing';
import { exposuresIn } from '../powers/exposures';
import type { DraftedProfiles } from '../powers/drafted-profiles';
import { leadingToOpen } from '../powers/ways';
import { auditOf } from './audit';
import { forbiddenAudit } from './forbidden';
import { knownPeople } from '../gates/known-people';
import { wayInView } from './way-in';
import { whoAnswer } from './who';

function withDraft(profiles: readonly Profile[], draft: Draft): DraftedProfiles {
  const open = openProfileIn(profiles);
  const plan = open && plannerOf(open.snapshot)(draft);
  return plan ? { profiles: profilesOnceUpdated(profiles, plan), drafted: plan.after } : { profiles };
}

let stamps = 0;
/** A number for each reading of the profiles. A reading stays the same object until one of them changes. */
const stampOf = memoByIdentity((_profiles: readonly Profile[]) => ++stamps);

function exposureAt(draftedProfiles: DraftedProfiles, key: string) {
  const admitting = draftedProfiles.profiles.filter((profile) => isKeyVia(key, profile));
  return exposuresIn(draftedProfiles, (way) => keyOf(way) === key, admitting)[0];
}

export const accessService = (home: Home): AccessApi => ({
  who: async ({ draft = [], ...sender }) => whoAnswer(withDraft(await home.profiles(), draft), sender),
  async audit({ draft, reread, withPaths, nearOpenProfile }) {
    const profiles = (!reread && (await home.answer(home.profilesAround))) || (await home.profiles());
    const drafted = withDraft(profiles, draft);
    const admitting = nearOpenProfile ? leadingToOpen(drafted.profiles) : drafted.profiles;
    return auditOf(exposuresIn(drafted, undefined, admitting), profiles, withPaths);
  },
  profilesStamp: async () => stampOf(await home.profiles()),
  forbidden: async (forbidding) => forbiddenAudit(await home.profiles(), forbidding),
  async wayIn({ draft, key, power }) {
    const profiles = await home.answer(home.profilesAround);
    const draftedProfiles = profiles && withDraft(profiles, draft);
    const exposure = draftedProfiles && exposureAt(draftedProfiles, key);
    return draftedProfiles && exposure ? wayInView(draftedProfiles, exposure, power) : null;
  },
  async closeForOthers({ draft, key, power, owners }) {
    const profiles = await home.answer(home.profilesAround);
    const way = profiles && exposureAt(withDraft(profiles, draft), key)?.way;
    if (!profiles || !way) return null;
    const naming: Intent = { kind: 'owners', column: way.platform, ids: owners };
    const others = { ...way, senders: 'others' } as const;
    const intents = closingOf(withDraft(profiles, [...draft, naming]), others, power ? [power] : POWERS);
    return intents ? { intents: [naming, ...intents], key: keyOf(others) } : null;
  },
  knownPeople: async ({ platform }) => knownPeople(await home.profiles(), platform),
  routedChats: () => home.answer(routedChats),
});
