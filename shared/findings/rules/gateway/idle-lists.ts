// Lists of people and chats that Hermes reads, and that still do not admit or keep out whom they name.
import { isList } from '../../../config/data';
import { adapterGate } from '../../../gates/adapter-gates';
import { discordRoles, discordUsers } from '../../../gates/adapters/discord';
import { bothGates } from '../../../gates/both-gates';
import { gatewayGate } from '../../../gates/gateway-gate';
import type { Bot } from '../../../gates/gateways';
import { isReadInExtra, knownSettingsOf, prefixOf, variableOf } from '../../../gates/known-settings';
import { STRANGER } from '../../../gates/lists';
import { hasPolicies, policyList } from '../../../gates/policies';
import { chatsToTry, peopleAlike, scopesOn } from '../../../gates/samples';
import {
  configSetting,
  extraPaths,
  fillingPaths,
  filled,
  haveSameIds,
  idsOf,
  isOn,
  type Setting,
} from '../../../gates/settings';
import { hasReference } from '../../../host/surroundings';
import { say, sentences, type Message } from '../../../messages';
import type { Fault } from './fault';

const fault = (setting: Fault['setting'], message: Message): Fault => ({
  code: 'allow-list-ignored',
  setting,
  message,
});

const LISTS: readonly string[] = ['users', 'admins', 'roles', 'chats', 'commands'];
/** The settings that must be YAML lists, because their adapters would split a text into single letters. */
const WANT_REAL_LISTS = /\.(?:line|irc)\.extra\.allowed_|\.feishu\.extra\.admins$/u;

function whyEntriesMatchNobody({ platform }: Bot, list: Setting, holds: string): Message | undefined {
  const ids = [...idsOf(list)];
  const values = { setting: list.name };
  if (list.path && ids.some(hasReference)) return say('finding.allow-list-ignored.reference', values);
  if (ids.some((id) => /^["'[]|["'\]]$/u.test(id))) return say('finding.allow-list-ignored.text', values);
  if (WANT_REAL_LISTS.test(list.name) && !isList(list.value)) return say('finding.allow-list-ignored.text', values);
  const wantsNumbers = platform === 'telegram' && holds !== 'commands';
  return wantsNumbers && ids.some((id) => !/^(?:-?\d+|\*)$/u.test(id))
    ? say('finding.allow-list-ignored.handle', values)
    : undefined;
}

function* unmatchedEntries(bot: Bot): Iterable<Fault> {
  const { platform, variable, extra } = bot;
  const lists = knownSettingsOf(platform)
    .filter(({ holds }) => LISTS.includes(holds))
    .flatMap((known) => {
      const name = variableOf(platform, known);
      const settings = [isReadInExtra(known) ? extra(known.key) : undefined, name ? variable(name) : undefined];
      return settings.map((list) => ({ list, holds: known.holds }));
    });
  for (const { list, holds } of lists) {
    const message = list && filled(list) && whyEntriesMatchNobody(bot, list, holds);
    if (message) yield fault(list, message);
  }
  const shared = variable('GATEWAY_ALLOWED_USERS');
  if (shared && [...idsOf(shared)].some((id) => id.startsWith('[')))
    yield fault(shared, say('finding.allow-list-ignored.text', { setting: shared.name }));
}

/** The lists of people that one of the gates looks at, as things are set. */
function listsInForce(bot: Bot): Setting[] {
  const { platform, variable, extra } = bot;
  const users = variable(`${prefixOf(platform)}_ALLOWED_USERS`);
  const readsKeys = platform === 'telegram' || (!users && !variable('GATEWAY_ALLOWED_USERS'));
  return [
    users,
    ...(readsKeys ? ['allow_from', 'group_allow_from'].map(extra) : []),
    ...(platform === 'telegram' ? [variable('TELEGRAM_GROUP_ALLOWED_USERS')] : []),
    ...(platform === 'discord' ? [discordUsers(bot), discordRoles(bot)] : []),
    ...(['irc', 'dingtalk', 'line'].includes(platform) ? [extra('allowed_users')] : []),
    ...(hasPolicies(bot) ? [policyList(bot, false), policyList(bot, true)] : []),
  ].flatMap((list) => list ?? []);
}

/** Finds lists that are in a place which Hermes reads, but that another list overrides. */
function* overriddenLists(bot: Bot): Iterable<Fault> {
  const { platform, profile, variable } = bot;
  const inForce = listsInForce(bot);
  const keys = ['allow_from', 'group_allow_from', 'allowed_users', 'allowed_roles'];
  for (const known of knownSettingsOf(platform).filter(({ key }) => keys.includes(key))) {
    const name = variableOf(platform, known);
    const paths = [
      ...(isReadInExtra(known) ? extraPaths(profile.snapshot, platform, known.key) : []),
      ...(name ? fillingPaths(profile.snapshot, name) : []),
    ];
    const lists = paths.flatMap((path) => filled(configSetting(profile.snapshot, path)) ?? []);
    const winner =
      (name ? variable(name) : undefined) ??
      inForce.find((each) => lists.some((list) => list.name === each.name)) ??
      inForce[0] ??
      variable('GATEWAY_ALLOWED_USERS');
    for (const list of lists) {
      if (winner && !inForce.some((other) => haveSameIds(list, other)))
        yield fault(list, say('finding.allow-list-ignored.overridden', { setting: list.name, name: winner.name }));
    }
  }
}

function* listsBesideOpenFlag(bot: Bot): Iterable<Fault> {
  const { platform, variable, profile } = bot;
  const [users, flag] = ['ALLOWED_USERS', 'ALLOW_ALL_USERS'].map((suffix) =>
    variable(`${prefixOf(platform)}_${suffix}`),
  );
  const stranger = { platform, user: STRANGER, chat: STRANGER, chatType: 'dm' } as const;
  if (users && flag && isOn(flag) && !idsOf(users).has('*') && bothGates(bot, stranger, profile).passes)
    yield fault(users, say('finding.allow-list-ignored.open', { setting: users.name, flag: flag.name }));
}

/**
 * The shape of each platform's ids, where it is distinctive. It tells which platform an entry of
 * `GATEWAY_ALLOWED_USERS` is meant for.
 */
const OWN_IDS = new Map([
  ['email', /^[^@]+@(?!s\.whatsapp\.net$).*\./u],
  ['line', /^U.*[a-z]/u],
  ['discord', /^\d{17,20}$/u],
  ['feishu', /^ou_/u],
]);

/** People whom the gateway would admit by a list or a pairing, and whom the adapter drops first, in every chat. */
function* droppedByAdapter(bot: Bot): Iterable<Fault> {
  const { platform, profile, variable } = bot;
  const chats = scopesOn(platform).flatMap((scope) => chatsToTry(bot, scope));
  const [direct] = chats;
  const shared = variable('GATEWAY_ALLOWED_USERS');
  const mayBeOfPlatform = (id: string) => !shared || !idsOf(shared).has(id) || OWN_IDS.get(platform)?.test(id);
  const people = peopleAlike(bot, profile).flatMap((alike) => alike.find(mayBeOfPlatform) ?? []);
  for (const user of [...people, STRANGER]) {
    const grant = direct && gatewayGate(bot, { ...direct, user }, profile);
    const [why] = grant?.passes ? grant.steps : [];
    // An allow-all flag is not reported: people often set one so that the adapter's narrower list decides.
    if (!why?.file || why.message.id === 'gate.open') continue;
    // A pairing is no setting, so it is named by its file.
    const setting = why.message.values?.['setting'];
    const name = typeof setting === 'string' ? setting : why.file.replace(/.*[\\/]/u, '');
    if (user === STRANGER && name !== `${prefixOf(platform)}_ALLOWED_USERS`) continue;
    const verdicts = chats.map((chat) => adapterGate(bot, { ...chat, user }));
    const [refusal] = verdicts;
    if (!refusal || !verdicts.every((each) => each && each.passes === false)) continue;
    // A policy that closes the bot is either deliberate or has a finding of its own.
    if (refusal.steps.some(({ message }) => message.id === 'gate.policy.no-dms')) continue;
    const cause = say(`finding.allow-list-ignored.${user === STRANGER ? 'wildcard' : 'dropped'}`, { setting: name });
    const reasons = user === STRANGER ? [] : refusal.steps.map(({ message }) => message);
    yield fault({ name, file: why.file, line: why.line }, sentences(cause, ...reasons));
  }
}

export const idleLists = (bot: Bot): Fault[] => [
  ...unmatchedEntries(bot),
  ...overriddenLists(bot),
  ...listsBesideOpenFlag(bot),
  ...droppedByAdapter(bot),
];
