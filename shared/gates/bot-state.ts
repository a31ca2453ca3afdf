// What decides every message to a bot before any list is looked at: a gateway that does not start, or a reason to doubt
// that the files tell who gets in.
import { compareVersions } from '../catalog/catalog';
import { memo, memoByIdentity } from '../memo';
import type { Profile } from '../home/profiles';
import { say } from '../messages';
import { bothGates } from './both-gates';
import { hasNote, isConnected, type Bot, type Gateway } from './gateways';
import { WITHOUT_PEOPLE } from './known-settings';
import { STRANGER, UNNAMED } from './lists';
import { unbackedPolicy } from './policies';
import { chatsToTry, peopleAlike, scopesOn, unlistedSenders, type ChatKind } from './samples';
import { wordIn } from './settings';
import { no, unsure, type GateVerdict } from './verdict';

/**
 * Our model of the gates was tested against running releases up to `LAST_RELEASE_RUN`, and only compared with the
 * source code up to `LAST_RELEASE_READ`.
 */
const LAST_RELEASE_RUN = '0.20.4';
const LAST_RELEASE_READ = '0.23.6';

export const isAfterReleasesRun = ({ profile }: Pick<Bot, 'profile'>): boolean =>
  compareVersions(profile.snapshot.saved.catalog.hermesVersion, LAST_RELEASE_RUN) > 0;

const LISTENERS = [
  'webhook',
  'api_server',
  'msgraph_webhook',
  'wecom_callback',
  'bluebubbles',
  'sms',
  'whatsapp_cloud',
  'line',
];

const listens = ({ platform, own, extra }: Bot) =>
  LISTENERS.includes(platform) ||
  (platform === 'feishu' && wordIn(own('FEISHU_CONNECTION_MODE') ?? extra('connection_mode')) === 'webhook');

/**
 * A platform that needs a port, in a profile that is not the gateway's own. Hermes then skips all bots of that profile.
 */
export const secondListener = (gateway: Gateway, profile: Profile): Bot | undefined =>
  profile === gateway.launch ? undefined : gateway.bots.find((each) => each.profile === profile && listens(each));

/**
 * The verdict on all messages if the gateway refuses to start. A running gateway has started, whatever its files say
 * now.
 */
const refusalOf = memoByIdentity(({ bots, launch }: Gateway): GateVerdict | undefined => {
  const open = launch.snapshot.facts.gateway.running ? undefined : bots.map(unbackedPolicy).find(Boolean);
  return open && no(say('gate.no-start', { setting: open.setting.name, flag: open.flag }), open.setting);
});

/** An unknown verdict, if a file that could set up or open a bot cannot be read or understood. */
export function unreadIn({ snapshot, records, place }: Profile, platform?: string): GateVerdict | undefined {
  if (snapshot.kind === 'broken') {
    const { message, line } = snapshot.problem;
    return unsure(say('gate.broken', { problem: message }), { file: place.configPath, line });
  }
  const unread = snapshot.surroundings.unreadable.find(({ holds }) => holds === 'variables');
  if (unread) return unsure(say('gate.unreadable', { file: unread.file }), unread);
  const legacy = records.legacy.find((each) => each.platform === platform && each.hasExtra !== false);
  return legacy && unsure(say('gate.unmodelled', { setting: legacy.file }), legacy);
}

function doubtAboutSetUp(bot: Bot): GateVerdict | undefined {
  const { gateway, profile, platform, setUp } = bot;
  if (setUp === 'plugin') return unsure(say('gate.plugin-platform', { platform }));
  // These platforms need a secret wherever they were set up, so the doubts below would not change who gets in.
  if (WITHOUT_PEOPLE.includes(platform) && (platform === 'api_server' || !secondListener(gateway, profile)))
    return undefined;
  const listener = secondListener(gateway, profile);
  if (listener) return unsure(say('gate.second-listener', { profile: profile.name, platform: listener.platform }));
  return setUp === 'keys-elsewhere' && !hasNote(gateway) ? unsure(say('gate.keys-elsewhere')) : undefined;
}

/** The verdict on every message to a bot, whoever sends it, if there is one. */
export const settledFor = memoByIdentity((bot: Bot): GateVerdict | undefined => {
  const { gateway, profile, platform } = bot;
  return (
    unreadIn(profile, platform) ?? unreadIn(gateway.launch, platform) ?? refusalOf(gateway) ?? doubtAboutSetUp(bot)
  );
});

function admitsNobody(bot: Bot, scope: ChatKind): boolean {
  const standIns = peopleAlike(bot, bot.profile).map(([first]) => first);
  const senders = [...unlistedSenders(bot), ...[...standIns, UNNAMED].map((user) => ({ user }))];
  return chatsToTry(bot, scope).every((chat) =>
    senders.every(
      (sender) => bothGates(bot, { ...chat, user: STRANGER, roles: [], ...sender }, bot.profile).passes === false,
    ),
  );
}

/** For a bot whose files admit nobody: a reason why somebody may get in all the same, if there is one. */
export const doubtAboutNobody = memoByIdentity((bot: Bot) =>
  memo((scope: ChatKind): GateVerdict | undefined => {
    const version = bot.profile.snapshot.saved.catalog.hermesVersion;
    const laterRelease = unsure(say('gate.later-release', { version }));
    if (compareVersions(version, LAST_RELEASE_READ) > 0 && admitsNobody(bot, scope)) return laterRelease;
    const isUnexplained = isConnected(bot) && !hasNote(bot.gateway);
    if (!isUnexplained && !isAfterReleasesRun(bot)) return undefined;
    if (!scopesOn(bot.platform).every((each) => admitsNobody(bot, each))) return undefined;
    return isUnexplained ? unsure(say('gate.connected-for-nobody')) : laterRelease;
  }),
);
