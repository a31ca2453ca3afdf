import { partKey } from '../catalog/parts';
import { memoByIdentity } from '../memo';
import type { RoutedChat } from '../contract/access';
import { loneProfile } from '../home/profiles';
import type { HomeSnapshot } from '../home/snapshot';
import { knownChat } from './admission';
import { gatewaysOf, mayServe } from './gateways';
import { webhookRoutesOf } from './webhook-routes';

/** The chats and webhook routes that a profile hands to another. */
export const routedChats = memoByIdentity((snapshot: HomeSnapshot): RoutedChat[] => {
  const own = loneProfile(snapshot);
  const { routes = [], bots = [], multiplexing } = gatewaysOf([own]).get(own.name) ?? {};
  const chats = routes.map(({ platform, profile, line, chat, thread, name }): RoutedChat => ({
    platform,
    name: knownChat(own, platform, chat ?? '')?.name ?? name,
    profile,
    line,
    part: chat && partKey({ platform, kind: 'chat', id: thread ? `${chat}:${thread}` : chat }),
  }));
  const hooks = bots
    .flatMap((bot) => (multiplexing && bot.platform === 'webhook' ? webhookRoutesOf(bot) : []))
    .map(({ name, profile = own.name, line }): RoutedChat => ({
      platform: 'webhook',
      name,
      profile,
      line,
      part: partKey({ platform: 'webhook', kind: 'route', id: name }),
    }));
  return [...chats, ...hooks].filter(
    ({ profile }) =>
      profile !== own.name && mayServe(snapshot, profile) && snapshot.surroundings.profiles?.includes(profile),
  );
});
