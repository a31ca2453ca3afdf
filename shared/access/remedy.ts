// What closes a way in: a change to the open profile, and advice on whatever that cannot do.
import { POWERS, type Advice, type Power, type WayInView } from '../contract/access';
import type { Intent } from '../contract/intents';
import { ownersOf } from '../config/settings';
import { isRead } from '../gates/gateways';
import { enforcementOn } from '../home/enforcement';
import { say } from '../messages';
import { closingOf, columnCovering, isClosable } from '../powers/closing';
import { isForOthers, type Exposure } from '../powers/exposures';
import { commandGap } from '../powers/guests';
import type { DraftedProfiles } from '../powers/drafted-profiles';
import { isBypass } from '../powers/paths';
import { gapAction, gapMessage } from '../views/gaps';

type Remedy = Pick<WayInView, 'close' | 'closeAll' | 'advice' | 'needsOwners'>;

/** In a chat that another profile serves, only the plugin of the bot's own profile can refuse a chat command. */
function adviceOnBot(draftedProfiles: DraftedProfiles, { way, paths }: Exposure): Advice[] {
  const { profile, via } = way;
  const gap = via !== profile && paths.some(({ commands }) => commands) && commandGap(draftedProfiles, way, 'guests');
  if (!gap || !isRead(via)) return [];
  const action = gapAction(gap);
  if (!action) return [{ message: gapMessage(via.snapshot, gap) }];
  const message = say('close.bot', { profile: via.name });
  return [via.isOpen ? { message, action } : { message, action, profile: via.name }];
}

function adviceOnUnclosable({ way, paths }: Exposure): Advice[] {
  const unclosable = paths.filter((path) => !isClosable(way, path));
  if (way.bypass && unclosable.some(isBypass)) return [{ message: say(`close.bypass.${way.bypass}`) }];
  const isRecorded = isForOthers(way) && unclosable.some(({ kind }) => kind === 'provider');
  if (isRecorded) return [{ message: say('close.provider') }];
  return unclosable.length > 0 ? [{ message: say('close.own') }] : [];
}

/** Whether the profile that serves a routed chat has anything left to close, once the bot's plugin runs. */
const hasOwnPaths = ({ callerTools, paths, way, unjudged }: Exposure): boolean =>
  !callerTools?.arrival?.isGuarded ||
  unjudged.length > 0 ||
  paths.some((path) => !path.commands && isClosable(way, path));

/** What closes a way's paths to `power`, or without one, to every power. */
export function remedyFor(draftedProfiles: DraftedProfiles, whole: Exposure, power?: Power): Remedy {
  const { way, callerTools } = whole;
  const { profile, platform } = way;
  const exposure = { ...whole, paths: whole.paths.filter((path) => path.power === (power ?? path.power)) };
  const advice = [...adviceOnBot(draftedProfiles, exposure), ...adviceOnUnclosable(exposure)];
  if (way.bypass === 'owner') return { advice };
  if (!profile.isOpen) {
    const elsewhere = { message: say('close.elsewhere', { profile: profile.name }), profile: profile.name };
    return { advice: hasOwnPaths(exposure) ? [elsewhere, ...advice] : advice };
  }

  const all = isForOthers(way) ? closingOf(draftedProfiles, way, POWERS) : undefined;
  const one = power ? closingOf(draftedProfiles, way, [power]) : all;
  if (!one || !callerTools) return { advice: power || isForOthers(way) ? [{ message: say('close.impossible') }] : [] };
  const { gap } = enforcementOn(callerTools.snapshot, callerTools.config, platform, 'guests');
  const isWaiting = gap && one.length === 0 && exposure.paths.some((path) => isClosable(way, path));
  const actionFor = (intents: Intent[] | undefined, label: Advice['message']) =>
    intents && intents.length > 0 ? { label, intents } : undefined;
  const coversEveryone = way.caller !== undefined && columnCovering(way, callerTools.config) === platform;
  return {
    closeAll: actionFor(all, say('close.all')),
    close: power && actionFor(one, say(`close.${power}`)),
    advice: isWaiting ? [{ message: gapMessage(callerTools.snapshot, gap) }, ...advice] : advice,
    needsOwners: coversEveryone && !way.onlyOwners && ownersOf(callerTools.config.data, platform).length === 0,
  };
}
