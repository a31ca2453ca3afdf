import type { Profile } from '../home/profiles';
import { say } from '../messages';
import { adapterGate } from './adapter-gates';
import { discordRoles, discordSender } from './adapters/discord';
import { gatewayGate } from './gateway-gate';
import type { Bot } from './gateways';
import { WITHOUT_PEOPLE } from './known-settings';
import type { Caller } from './lists';
import { allOf, anyOf, unsure, yes, type GateVerdict } from './verdict';

function inOneReading(bot: Bot, caller: Caller, serving: Profile): GateVerdict {
  const vouched = !caller.isBot && discordRoles(bot) && discordSender(bot, caller);
  return allOf(adapterGate(bot, caller), gatewayGate(bot, caller, serving, vouched));
}

/** Whether a message passes the adapter's gate and the gateway's. `serving` is the profile whose pairings count. */
export function bothGates(bot: Bot, caller: Caller, serving: Profile): GateVerdict {
  const { platform, asStarted } = bot;
  if (platform === 'api_server') return unsure(say('gate.api.key'));
  if (platform === 'relay') return unsure(say('gate.relay'));
  if (WITHOUT_PEOPLE.includes(platform)) return yes(say('gate.no-people', { platform }));
  const now = inOneReading(bot, caller, serving);
  return asStarted && !now.passes ? anyOf(now, inOneReading(asStarted, caller, serving)) : now;
}
