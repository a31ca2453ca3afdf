import type { AccessApi } from '../contract/access';
import type { Draft } from '../contract/intents';
import { isRead } from '../gates/gateways';
import { routedChats } from '../gates/routed';
import { keyOf } from '../gates/way';
import type { Home } from '../home/home';
import { plannerOf, profilesOnceUpdated } from '../home/planning';
import type { Profile } from '../home/profiles';
import { exposuresIn, type Scene } from '../powers/exposures';
import { auditOf } from './audit';
import { knownPeople } from './known-people';
import { wayInView } from './way-in';
import { whoAnswer } from './who';

function sceneOf(profiles: readonly Profile[], draft: Draft): Scene {
  const open = profiles.filter(isRead).find(({ isOpen }) => isOpen);
  const plan = open && plannerOf(open.snapshot)(draft);
  return plan ? { profiles: profilesOnceUpdated(profiles, plan), drafted: plan.after } : { profiles };
}

export const accessService = (home: Home): AccessApi => ({
  who: async (sender) => whoAnswer(await home.profiles(), sender),
  async audit({ draft, reread, withPaths }) {
    const profiles = (!reread && (await home.answer(home.profilesAround))) || (await home.profiles());
    return auditOf(exposuresIn(sceneOf(profiles, draft)), profiles.length > 1, withPaths);
  },
  async wayIn({ draft, key, power }) {
    const profiles = await home.answer(home.profilesAround);
    const scene = profiles && sceneOf(profiles, draft);
    const [exposure] = scene ? exposuresIn(scene, (way) => keyOf(way) === key) : [];
    return scene && exposure ? wayInView(scene, exposure, power) : null;
  },
  knownPeople: async ({ platform }) => knownPeople(await home.profiles(), platform),
  routedChats: () => home.answer(routedChats),
});
