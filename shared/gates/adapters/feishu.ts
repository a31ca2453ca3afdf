import { getIn, isMapping, mappingAt } from '../../config/data';
import { memoByIdentity } from '../../memo';
import { say } from '../../messages';
import { botsAllowed } from '../gateway-gate';
import type { Bot } from '../gateways';
import { isInGroup, namedIn, openedBy, type Caller } from '../lists';
import { filled, idsOf, wordIn, type Setting } from '../settings';
import { anyOf, no, type Maybe } from '../verdict';
import type { Gate } from './common';

export const FEISHU_POLICIES = ['allowlist', 'blacklist', 'admin_only', 'disabled', 'open'];

interface GroupRule {
  readonly policy: Setting;
  readonly allowlist?: Setting;
  readonly blacklist?: Setting;
}

/** The entries of `group_rules`, by chat. One that names no policy is open. */
export const feishuRules = memoByIdentity(({ extra }: Bot): ReadonlyMap<string, GroupRule> => {
  const rules = extra('group_rules');
  const entries = [...mappingAt(rules?.value, [])].filter(([, rule]) => isMapping(rule));
  return new Map(
    entries.map(([chat, rule]) => {
      const setting = (key: string, byDefault = ''): Setting => ({
        ...rules,
        name: `${rules?.name}.${chat}.${key}`,
        value: getIn(rule, [key]) ?? byDefault,
      });
      return [
        chat,
        { policy: setting('policy', 'open'), allowlist: setting('allowlist'), blacklist: setting('blacklist') },
      ];
    }),
  );
});

function inGroup(bot: Bot, { user, chat, isBot }: Caller): Maybe {
  const users = bot.shared('FEISHU_ALLOWED_USERS');
  const admins = filled(bot.extra('admins'));
  if (admins && idsOf(admins).has(user)) return undefined;
  const byDefault = filled(bot.extra('default_group_policy')) ?? bot.shared('FEISHU_GROUP_POLICY');
  const rule = feishuRules(bot).get(chat);
  const policy = rule?.policy ?? byDefault;
  const word = wordIn(policy) || 'allowlist';
  if (word === 'disabled' || word === 'admin_only')
    return no(say('gate.policy.no-groups', { setting: policy?.name ?? '', word }), policy);
  if (word === 'open' || isBot) return undefined;
  if (word === 'blacklist') {
    const barred = rule?.blacklist;
    return barred && idsOf(barred).has(user) && no(say('gate.barred', { setting: barred.name }), barred);
  }
  const list = rule && word === 'allowlist' ? rule.allowlist : users;
  return list ? namedIn(list, 'user', [user]) : no(say('gate.feishu.no-list'));
}

/** Feishu's gate. The allow-all flags count only in direct messages, and `*` is no wildcard. */
export const feishu: Gate = (bot, caller) => {
  if (caller.isBot && !botsAllowed(bot)) return no(say('gate.no-bots'));
  if (isInGroup(caller)) return inGroup(bot, caller);
  const list = bot.shared('FEISHU_ALLOWED_USERS');
  const flags = ['FEISHU_ALLOW_ALL_USERS', 'GATEWAY_ALLOW_ALL_USERS'].map(bot.shared);
  return list && anyOf(...flags.map(openedBy), namedIn(list, 'user', [caller.user]));
};
