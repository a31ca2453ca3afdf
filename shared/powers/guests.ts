// Who is a guest, and what the plugin then holds back besides tools.
import { guestCommandNamed } from '../catalog/chat-commands';
import { CHAT_COMMANDS } from '../catalog/guests';
import type { PluginSetting } from '../config/plugin-versions';
import { gatewaysOf, isRead, type ReadProfile } from '../gates/gateways';
import type { WayIn } from '../gates/way';
import { enforcementOn, type EnforcementGap } from '../home/enforcement';
import { isDirectMessage } from '../resolve/fitting';
import type { ResolvedConfig } from '../resolve/installation';
import { commandsOn, hasGuests } from '../resolve/limits';
import { commandNamedIn } from '../resolve/named-commands';
import type { Resolution } from '../resolve/resolution';
import { withConditions } from './conditions';
import { configIn, resolutionFor, type DraftedProfiles } from './drafted-profiles';
import { callerToolsOf, type Channel, type CallerTools } from './caller-tools';

/**
 * Whether a way is only for owners in direct messages, who are never guests. A way that covers all chats is judged by
 * its direct messages, which give more.
 */
export const isOwnersDirectMessage = ({ onlyOwners, caller }: WayIn): boolean =>
  onlyOwners === true && caller !== undefined && isDirectMessage(caller);

function gapIn(
  draftedProfiles: DraftedProfiles,
  profile: ReadProfile,
  platform: string,
  setting: PluginSetting,
): EnforcementGap | undefined {
  if (draftedProfiles.assumesPlugin) return undefined;
  return enforcementOn(profile.snapshot, configIn(draftedProfiles, profile), platform, setting).gap;
}

/**
 * Why the plugin does not enforce a setting on a way's chat commands. They reach only the plugin of the bot's own
 * profile, even in a chat that another profile serves.
 */
export const commandGap = (
  draftedProfiles: DraftedProfiles,
  { via, platform }: WayIn,
  setting: PluginSetting,
): EnforcementGap | undefined => (isRead(via) ? gapIn(draftedProfiles, via, platform, setting) : 'missing');

function channelOf({ caller, platform }: WayIn, { column }: Resolution): Channel | undefined {
  if (caller) return 'chat';
  if (column.writers === 'user') return column.isUnattended ? undefined : 'local';
  return platform === 'api_server' ? 'api' : 'service';
}

const { startWorkBeyondLock, ...OTHER_COMMANDS } = CHAT_COMMANDS;
/**
 * Whether a chat command starts work that a lock does not cover. `/goal` can run a shell command, and a name that is in
 * no list is one of the user's quick commands.
 */
const startsWorkBeyondLock = (name: string): boolean =>
  name === 'goal' ||
  startWorkBeyondLock.includes(name) ||
  !Object.values(OTHER_COMMANDS).some((names) => names.includes(name));

type Limited = Pick<CallerTools, 'config' | 'resolution'>;

/** The configs whose limits bear on a chat command: that of the profile which answers, and that of the bot's own. */
function commandLimitsOf(draftedProfiles: DraftedProfiles, way: WayIn, own: Limited): Limited[] {
  const { via, profile } = way;
  const config = via !== profile && isRead(via) ? configIn(draftedProfiles, via) : undefined;
  const all = config ? [own, { config, resolution: resolutionFor(config, way) }] : [own];
  return all.filter((each) => hasGuests(each.config, each.resolution));
}

/** The commands that a guest can run. One of the user's aliases counts as the command that it stands for. */
const commandsKeptUnder = ({ config, resolution }: Limited): string[] => [
  ...CHAT_COMMANDS.everyGuest,
  ...commandsOn(config, resolution).map((name) => {
    const command = commandNamedIn(config.data, name);
    // The plugin compares names as they are written, so `/Model` in the list gives nothing.
    return command.name === name ? command.runs : name;
  }),
];

/** The commands that every one of some lists names, and that are neither Hermes' own nor quick commands. */
function unknownAmong({ data }: ResolvedConfig, lists: readonly (readonly string[])[]): string[] {
  const [first = [], ...rest] = lists.map((names) => names.map((name) => commandNamedIn(data, name)));
  const unknown = first.filter(
    ({ verdict, runs }) => verdict !== 'beyond-lock' && guestCommandNamed(runs).verdict === 'unknown',
  );
  const names = new Set(unknown.map(({ runs }) => runs));
  return [...names].filter((name) => rest.every((list) => list.some(({ runs }) => runs === name)));
}

/** The `CallerTools` of the callers on one way in, in the profile that serves them. */
export function callerToolsOn(draftedProfiles: DraftedProfiles, way: WayIn, profile: ReadProfile): CallerTools {
  const { via, platform, commands, onlyOwners } = way;
  const { snapshot } = profile;
  const config = configIn(draftedProfiles, profile);
  const resolution = resolutionFor(config, way);
  const isEnforced = (setting: PluginSetting) => !gapIn(draftedProfiles, profile, platform, setting);
  const canBeGuest = !isOwnersDirectMessage(way);
  const isGuest = canBeGuest && hasGuests(config, resolution);

  const limiting = commandLimitsOf(draftedProfiles, way, { config, resolution });
  const refusesWork = limiting.length > 0 && !commandGap(draftedProfiles, way, 'lock');
  const areCommandsGuarded = canBeGuest && limiting.length > 0 && !commandGap(draftedProfiles, way, 'guests');
  const kept = limiting.map(commandsKeptUnder);
  function mayRun(command: string): boolean {
    const [name = ''] = command.split(' ');
    if (commands.kind === 'none' || (commands.kind === 'admins' && !commands.open.includes(name))) return false;
    if (startsWorkBeyondLock(name)) return !refusesWork;
    return !areCommandsGuarded || onlyOwners === true || kept.every((names) => names.includes(command));
  }

  const namingLists = [
    ...(areCommandsGuarded && !onlyOwners ? kept : []),
    ...(commands.kind === 'admins' ? [commands.open] : []),
  ];

  const channel = channelOf(way, resolution);
  const launch = channel === 'local' ? undefined : gatewaysOf(draftedProfiles.profiles).get(via.name)?.launch;
  const isGuarded = isGuest && isEnforced('guests');
  const callerTools: CallerTools = {
    ...callerToolsOf(snapshot, config, resolution),
    ...(draftedProfiles.assumesPlugin && {
      tools: resolution.chosen & ~resolution.needsShell & ~snapshot.outOfReach(platform),
      inherited: resolution.denied,
    }),
    arrival: channel && { channel, gateway: launch?.snapshot ?? snapshot, isGuest, isGuarded, areCommandsGuarded },
    mayRun,
    unknownCommands: commands.kind === 'none' ? [] : unknownAmong(config, namingLists),
  };
  return withConditions(callerTools, isEnforced, canBeGuest);
}
