import type { AccessApi, RoutedChat } from '../contract/access';
import type { Draft } from '../contract/intents';
import { knownChat } from '../gates/admission';
import { gatewaysOf, isRead, mayServe } from '../gates/gateways';
import { webhookRoutesOf } from '../gates/service-ways';
import { keyOf } from '../gates/way';
import type { Home } from '../home/home';
import { plannerOf } from '../home/planning';
import { loneProfile, type Profile } from '../home/profiles';
import type { HomeSnapshot } from '../home/snapshot';
import { exposuresIn, type Scene } from '../powers/exposures';
import { auditOf } from './audit';
import { wayInView } from './way-in';
import { whoAnswer } from './who';

function sceneOf(profiles: readonly Profile[], draft: Draft): Scene {
  const open = profiles.filter(isRead).find(({ isOpen }) => isOpen);
  return { profiles, drafted: open && plannerOf(open.snapshot)(draft).after };
}

function routedChats(snapshot: HomeSnapshot): RoutedChat[] {
  const own = loneProfile(snapshot);
  const { routes = [], bots = [] } = gatewaysOf([own]).get(own.name) ?? {};
  const hooks = bots
    .flatMap((bot) => (bot.platform === 'webhook' && bot.gateway.multiplexing ? webhookRoutesOf(bot) : []))
    .map(({ name, profile = own.name, line }) => ({ platform: 'webhook', name, profile, line, chat: undefined }));
  return [...routes, ...hooks]
    .filter(({ profile }) => profile !== own.name && mayServe(snapshot, profile))
    .filter(({ profile }) => snapshot.surroundings.profiles?.includes(profile))
    .map(({ platform, profile, line, chat = '', name }) => ({
      platform,
      name: knownChat(own, platform, chat)?.name ?? name,
      profile,
      line,
    }));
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
  routedChats: () => home.answer(routedChats),
});
