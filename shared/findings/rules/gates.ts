import { getIn, type Path } from '../../config/data';
import { memoByIdentity } from '../../config/memo';
import { discordRoles, discordUsers } from '../../gates/adapters/discord';
import { admissionBy } from '../../gates/admission';
import { gatewaysOf, mayServe, multiplexingIn, type Bot } from '../../gates/gateways';
import { STRANGER } from '../../gates/lists';
import { hasPolicies, policyList } from '../../gates/policies';
import { routesIn, type Route } from '../../gates/routes';
import {
  configSetting,
  filled,
  firstBlock,
  idsOf,
  isOn,
  mergedBlocks,
  prefixOf,
  type Setting,
} from '../../gates/settings';
import { loneProfile } from '../../home/profiles';
import type { HomeSnapshot } from '../../home/snapshot';
import { say, type Message } from '../../messages';
import type { Rule, Spot } from '../subject';

/** Settings on who is admitted that do not do what they say. None has a fix: only tool settings are written. */

function routeFault(snapshot: HomeSnapshot, { name: route, fault, profile, platform }: Route): Message | undefined {
  const { profiles } = snapshot.surroundings;
  if (fault) return say(`finding.route-unmatched.${fault.kind}`, { route, key: fault.key });
  if (platform !== platform.toLowerCase()) return say('finding.route-unmatched.incomplete', { route, key: 'platform' });
  if (profiles && !profiles.includes(profile)) return say('finding.route-unmatched.missing', { route, profile });
  return mayServe(snapshot, profile) ? undefined : say('finding.route-unmatched.unserved', { route, profile });
}

function* idleRoutes(snapshot: HomeSnapshot): Iterable<Spot> {
  const routes = routesIn(snapshot).filter(({ enabled }) => enabled);
  const spot = { code: 'route-unmatched', severity: 'warning' } as const;
  if (routes[0] && !multiplexingIn(snapshot))
    yield { ...spot, at: routes[0].path, message: say('finding.route-unmatched.no-multiplexing') };
  for (const route of routes) {
    const message = routeFault(snapshot, route);
    if (message) yield { ...spot, at: route.path, item: String(route.index), line: route.line, message };
  }
}

const LIST_KEYS = ['allow_from', 'group_allow_from', 'group_allowed_chats', 'allowed_users', 'allowed_roles'];

/** The lists that one of the gates looks at. */
function listsRead(bot: Bot): Setting[] {
  const { platform, variable, extra } = bot;
  const users = variable(`${prefixOf(platform)}_ALLOWED_USERS`);
  const readsKeys = platform === 'telegram' || (!users && !variable('GATEWAY_ALLOWED_USERS'));
  return [
    users,
    extra('group_allowed_chats'),
    ...(readsKeys ? ['allow_from', 'group_allow_from'].map(extra) : []),
    ...(platform === 'telegram' ? ['TELEGRAM_GROUP_ALLOWED_USERS', 'TELEGRAM_GROUP_ALLOWED_CHATS'].map(variable) : []),
    ...(platform === 'discord' ? [discordUsers(bot), discordRoles(bot)] : []),
    ...(platform === 'irc' || platform === 'dingtalk' ? [extra('allowed_users')] : []),
    ...(hasPolicies(bot) ? [policyList(bot, false), policyList(bot, true)] : []),
  ].flatMap((list) => list ?? []);
}

function whyUnread({ platform, profile, variable }: Bot, list: Setting, block: Path): Message {
  const name = `${prefixOf(platform)}_ALLOWED_USERS`;
  const first = firstBlock(profile.snapshot, platform)?.join('.');
  const values = { setting: list.name, name };
  const isHidden = first !== undefined && first !== block.join('.') && list.path?.at(-2) !== 'extra';
  if (isHidden) return say('finding.allow-list-ignored.hidden', { ...values, block: first });
  return say(variable(name) ? 'finding.allow-list-ignored.overridden' : 'finding.allow-list-ignored.unread', values);
}

const spelt = (list: Setting) => [...idsOf(list)].toSorted().join();

function* ignoredLists(bot: Bot): Iterable<[Setting, Message]> {
  const { platform, variable } = bot;
  const { snapshot } = bot.profile;
  const read = new Map(listsRead(bot).map((list) => [list.name, list]));
  const isCovered = (list: Setting) => [...read.values()].some((other) => spelt(list) === spelt(other));
  for (const block of [[platform], ...mergedBlocks(platform)].filter((path) => getIn(snapshot.saved.data, path))) {
    for (const path of LIST_KEYS.flatMap((key) => [
      [...block, key],
      [...block, 'extra', key],
    ])) {
      const list = filled(configSetting(snapshot, path));
      if (list && !isCovered(list)) yield [list, whyUnread(bot, list, block)];
    }
  }
  for (const list of read.values()) {
    const ids = [...idsOf(list)];
    const values = { setting: list.name };
    if (list.path && ids.some((id) => id.includes('${')))
      yield [list, say('finding.allow-list-ignored.reference', values)];
    else if (platform === 'telegram' && ids.some((id) => !/^(?:-?\d+|\*)$/u.test(id)))
      yield [list, say('finding.allow-list-ignored.handle', values)];
  }
  const [users, flag] = ['ALLOWED_USERS', 'ALLOW_ALL_USERS'].map((suffix) =>
    variable(`${prefixOf(platform)}_${suffix}`),
  );
  const stranger = { platform, user: STRANGER, chat: STRANGER, chatType: 'dm' } as const;
  if (users && flag && isOn(flag) && !idsOf(users).has('*') && admissionBy(bot, stranger).passes)
    yield [users, say('finding.allow-list-ignored.open', { setting: users.name, flag: flag.name })];
}

/** No draft changes these. */
const spotsIn = memoByIdentity((snapshot: HomeSnapshot): Spot[] => {
  const bots = [...gatewaysOf([loneProfile(snapshot)]).values()].flatMap((gateway) => gateway.bots);
  const lists = bots
    .flatMap((bot) => [...ignoredLists(bot)])
    .map(([{ name, path, file, line }, message]): Spot => ({
      code: 'allow-list-ignored',
      severity: 'warning',
      at: path ?? [],
      item: `${name} ${message.id}`,
      ...(path ? {} : { file, line }),
      message,
    }));
  return [...idleRoutes(snapshot), ...lists];
});

export const gateMistakes: Rule = ({ snapshot }) => spotsIn(snapshot);
