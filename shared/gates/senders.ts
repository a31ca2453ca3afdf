// The people behind one bot, told apart as the plugin does: its owners and everyone else.
import { partKey } from '../catalog/parts';
import { isOwner, ownersOf } from '../config/settings';
import { hasSettings } from '../resolve/fitting';
import type { ResolvedConfig } from '../resolve/installation';
import type { Audience } from './audience';
import type { Bot } from './gateways';
import { idsIn, idsOf, prefixOf } from './settings';
import type { WayIn } from './way';

export type Senders = Audience & Pick<WayIn, 'senders' | 'onlyOwners'>;

export const allowListOf = ({ platform, variable }: Bot) => variable(`${prefixOf(platform)}_ALLOWED_USERS`);

/** The one person on a bot's allow-list, who counts as its owner as long as the config names none. */
export function soleListedPerson(bot: Bot): string | undefined {
  const list = allowListOf(bot);
  return list && idsOf(list).size === 1 ? idsIn(list)[0] : undefined;
}

/** Those who are never guests in their direct messages. */
export function countsAsOwner(bot: Bot, { data }: ResolvedConfig, user: string): boolean {
  const { platform } = bot;
  return ownersOf(data, platform).length > 0 ? isOwner(data, platform, user) : soleListedPerson(bot) === user;
}

/** The owners get a row of their own once the config names them, or a limit treats them differently. */
function tellsOwnersApart({ platform }: Bot, config: ResolvedConfig): boolean {
  return (
    ownersOf(config.data, platform).length > 0 ||
    hasSettings(config, partKey({ platform, kind: 'others' })) ||
    config.on(platform).locks.length > 0
  );
}

/** Splits those whom a bot admits by the limits that can fit them. */
export function sendersAmong(audience: Audience, bot: Bot, config: ResolvedConfig): Senders[] {
  if (audience.who === 'nobody') return [audience];
  const owns = (id: string) => countsAsOwner(bot, config, id);
  const named = ownersOf(config.data, bot.platform);
  const onlyOwners = audience.people?.every(owns) ?? false;
  if (!tellsOwnersApart(bot, config) || (onlyOwners && named.length === 0)) return [{ ...audience, onlyOwners }];

  // YAML takes the plus of an unquoted phone number for a sign.
  const spellings = [...named.flatMap((id) => [id, `+${id}`]), ...idsIn(allowListOf(bot)).slice(0, 1)];
  const owners = [...new Set(spellings)].filter((id) => owns(id) && audience.admits(id));
  const steps = owners[0] === undefined ? undefined : audience.admits(owners[0]);
  const others = audience.people?.filter((id) => !owns(id));
  const hasOthersPart = hasSettings(config, partKey({ platform: bot.platform, kind: 'others' }));
  if (!steps && named.length === 0 && !hasOthersPart) return [audience];
  return [
    ...(onlyOwners ? [] : [{ ...audience, people: others, senders: 'others' } as const]),
    ...(steps
      ? [{ ...audience, who: 'listed', steps, people: owners, senders: 'owners', onlyOwners: true } as const]
      : []),
  ];
}
