// The adapters that go by `dm_policy` and `group_policy`.
import { getIn, isMapping, mappingAt } from '../config/data';
import { say } from '../messages';
import type { Bot } from './gateways';
import { anyCase, isInGroup, listed, openedBy, spellingsOn, type Caller, type Spellings } from './lists';
import { filled, prefixOf, wordIn, type Setting } from './settings';
import { allOf, anyOf, no, type Verdict } from './verdict';

const POLICY_PLATFORMS = ['whatsapp', 'whatsapp_cloud', 'wecom', 'weixin', 'qqbot', 'yuanbao'];

export const hasPolicies = ({ platform }: Bot): boolean => POLICY_PLATFORMS.includes(platform);

/** On some the variable wins over the key, and on the others it only stands in. */
function chosen({ platform, variable, extra }: Bot, key: string, suffix?: string): Setting | undefined {
  const fromVariable = suffix ? variable(`${prefixOf(platform)}_${suffix}`) : undefined;
  const camel = key.replace(/_(.)/gu, (_, letter: string) => letter.toUpperCase());
  const fromKey = filled(extra(key)) ?? filled(extra(camel));
  return ['weixin', 'qqbot', 'yuanbao'].includes(platform) ? (fromVariable ?? fromKey) : (fromKey ?? fromVariable);
}

/** People for direct messages, and chats for groups. */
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

const allowAll = ({ platform, variable, gateway }: Bot) =>
  openedBy(variable(`${prefixOf(platform)}_ALLOW_ALL_USERS`)) ?? openedBy(gateway.variable('GATEWAY_ALLOW_ALL_USERS'));

export function policyOf(bot: Bot, inGroup: boolean): { word: string; key: string; setting?: Setting } {
  const key = inGroup ? 'group_policy' : 'dm_policy';
  const setting = chosen(bot, key, bot.platform === 'qqbot' ? '' : key.toUpperCase());
  if (setting) return { word: wordIn(setting), key: setting.name, setting };
  if (bot.platform !== 'whatsapp_cloud') return { word: 'pairing', key };
  const isListed = !inGroup && policyList(bot, false) && !openedBy(bot.variable('WHATSAPP_CLOUD_ALLOW_ALL_USERS'));
  return { word: isListed ? 'allowlist' : 'open', key };
}

/** An open policy that no allow-all flag backs, with which Hermes starts no gateway. */
export function refusalToStart(bot: Bot): Verdict | undefined {
  if (!hasPolicies(bot) || bot.platform === 'whatsapp_cloud') return undefined;
  const flag = `${prefixOf(bot.platform)}_ALLOW_ALL_USERS`;
  const open = [policyOf(bot, false), policyOf(bot, true)].find(({ word }) => word === 'open');
  if (!open || openedBy(bot.own(flag)) || openedBy(bot.gateway.variable('GATEWAY_ALLOW_ALL_USERS'))) return undefined;
  return no(say('gate.no-start', { setting: open.key, flag }), open.setting);
}

const weComSpellings: Spellings = (id) => anyCase(id.replace(/^(?:wecom:)?(?:user:|group:)?/iu, '').trim());

function policySpellings(bot: Bot): Spellings {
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

export function policyGate(bot: Bot, caller: Caller): Verdict {
  const inGroup = isInGroup(caller);
  const { word, key, setting } = policyOf(bot, inGroup);
  const spell = policySpellings(bot);
  const closed = no(say(inGroup ? 'gate.policy.no-groups' : 'gate.policy.no-dms', { setting: key, word }), setting);
  const senders = inGroup && groupSenders(bot, caller.chat);
  const sender = senders && listed(senders, 'user', [caller.user], spell);
  if (word === 'open') return inGroup ? allOf(sender) : anyOf(allowAll(bot), closed);
  if (word === 'pairing' && !inGroup) return allOf();
  const list = word === 'allowlist' && policyList(bot, inGroup);
  if (!list) return closed;
  return allOf(listed(list, inGroup ? 'chat' : 'user', [inGroup ? caller.chat : caller.user], spell), sender);
}
