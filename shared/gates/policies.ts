// The adapters that go by `dm_policy` and `group_policy`.
import { getIn, isMapping, mappingAt } from '../config/data';
import { say } from '../messages';
import type { Bot } from './gateways';
import { anyCase, isInGroup, listed, openedBy, spellingsOn, type Caller, type Spellings } from './lists';
import { filled, prefixOf, wordIn, type Setting } from './settings';
import { allOf, anyOf, no, type GateVerdict } from './verdict';

const POLICY_PLATFORMS = ['whatsapp', 'whatsapp_cloud', 'wecom', 'weixin', 'qqbot', 'yuanbao'];

export const hasPolicies = ({ platform }: Bot): boolean => POLICY_PLATFORMS.includes(platform);

/** A setting that may be a key or a variable. On Weixin, QQ and Yuanbao the variable wins; elsewhere the key does. */
function chosen({ platform, variable, extra }: Bot, key: string, suffix?: string): Setting | undefined {
  const fromVariable = suffix ? variable(`${prefixOf(platform)}_${suffix}`) : undefined;
  const camel = key.replace(/_(.)/gu, (_, letter: string) => letter.toUpperCase());
  const fromKey = filled(extra(key)) ?? filled(extra(camel));
  return ['weixin', 'qqbot', 'yuanbao'].includes(platform) ? (fromVariable ?? fromKey) : (fromKey ?? fromVariable);
}

/** The list that an `allowlist` policy goes by: of people for direct messages, and of chats for groups. */
export function policyList(bot: Bot, inGroup: boolean): Setting | undefined {
  const { platform } = bot;
  if (platform === 'yuanbao') {
    const key = inGroup ? 'group_allow_from' : 'dm_allow_from';
    return chosen(bot, key, key.toUpperCase());
  }
  const isCloud = platform === 'whatsapp_cloud';
  if (!inGroup)
    return (
      (isCloud ? chosen(bot, 'allow_from', 'ALLOW_FROM') : undefined) ?? chosen(bot, 'allow_from', 'ALLOWED_USERS')
    );
  if (isCloud) return chosen(bot, 'group_allow_from', 'GROUP_ALLOW_FROM');
  return chosen(bot, 'group_allow_from', platform === 'weixin' || platform === 'qqbot' ? 'GROUP_ALLOWED_USERS' : '');
}

const allowAll = ({ platform, variable, shared }: Bot) =>
  openedBy(variable(`${prefixOf(platform)}_ALLOW_ALL_USERS`)) ?? openedBy(shared('GATEWAY_ALLOW_ALL_USERS'));

export function policyOf(bot: Bot, inGroup: boolean): { word: string; key: string; setting?: Setting } {
  const key = inGroup ? 'group_policy' : 'dm_policy';
  const ofWhatsApp = bot.platform === 'whatsapp_cloud' ? bot.variable(`WHATSAPP_${key.toUpperCase()}`) : undefined;
  const setting = chosen(bot, key, bot.platform === 'qqbot' ? '' : key.toUpperCase()) ?? ofWhatsApp;
  if (setting) return { word: wordIn(setting), key: setting.name, setting };
  if (bot.platform !== 'whatsapp_cloud') return { word: 'pairing', key };
  const isListed = !inGroup && policyList(bot, false) && !openedBy(bot.variable('WHATSAPP_CLOUD_ALLOW_ALL_USERS'));
  return { word: isListed ? 'allowlist' : 'open', key };
}

/** A policy that is `open` while no allow-all flag is set. Hermes then refuses to start the gateway. */
export function unbackedPolicy(bot: Bot): { key: string; flag: string; setting: Setting } | undefined {
  if (!hasPolicies(bot) || bot.platform === 'whatsapp_cloud') return undefined;
  const flag = `${prefixOf(bot.platform)}_ALLOW_ALL_USERS`;
  const inGroup = [false, true].find((each) => policyOf(bot, each).word === 'open');
  const setting = inGroup === undefined ? undefined : policyOf(bot, inGroup).setting;
  if (!setting || openedBy(bot.own(flag)) || openedBy(bot.shared('GATEWAY_ALLOW_ALL_USERS'))) return undefined;
  return { key: inGroup ? 'group_policy' : 'dm_policy', flag, setting };
}

export const POLICY_WORDS = ['pairing', 'allowlist', 'disabled', 'open'];

const weComSpellings: Spellings = (id) => anyCase(id.replace(/^(?:wecom:)?(?:user:|group:)?/iu, '').trim());

export function policySpellings(bot: Bot): Spellings {
  if (bot.platform === 'wecom') return weComSpellings;
  return bot.platform === 'qqbot' ? anyCase : spellingsOn(bot);
}

/** The people whom WeCom's `groups` allows in one chat. */
export function groupSenders(bot: Bot, chat: string): Setting | undefined {
  const groups = bot.platform === 'wecom' ? bot.extra('groups') : undefined;
  const keys = [...mappingAt(groups?.value, [])].flatMap(([key, group]) => (isMapping(group) ? key : []));
  const key = keys.find((each) => each.toLowerCase() === chat.toLowerCase()) ?? '*';
  const value = getIn(groups?.value, [key, 'allow_from']) ?? getIn(groups?.value, [key, 'allowFrom']);
  return groups && value ? filled({ ...groups, name: `${groups.name}.${key}.allow_from`, value }) : undefined;
}

export function policyGate(bot: Bot, caller: Caller): GateVerdict {
  const inGroup = isInGroup(caller);
  const { word, key, setting } = policyOf(bot, inGroup);
  const spell = policySpellings(bot);
  const closed = no(say(inGroup ? 'gate.policy.no-groups' : 'gate.policy.no-dms', { setting: key, word }), setting);
  const senders = inGroup && groupSenders(bot, caller.chat);
  const sender = senders && listed(senders, 'user', [caller.user], spell);
  // These two adapters take a policy that they do not know, such as `closed`, for an open one in groups.
  const isTakenForOpen = inGroup && ['wecom', 'weixin'].includes(bot.platform) && !POLICY_WORDS.includes(word);
  if (word === 'open' || isTakenForOpen) return inGroup ? allOf(sender) : anyOf(allowAll(bot), closed);
  if (word === 'pairing' && !inGroup) return allOf();
  const list = word === 'allowlist' && policyList(bot, inGroup);
  if (!list) return closed;
  return allOf(listed(list, inGroup ? 'chat' : 'user', [inGroup ? caller.chat : caller.user], spell), sender);
}
