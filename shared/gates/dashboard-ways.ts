// Hermes' web dashboard, and the Webapp of later releases. Whoever gets into one of them acts as the owner.
import { hasRule } from '../catalog/catalog';
import type { Who } from '../contract/access';
import type { HomeSnapshot } from '../home/snapshot';
import { YES } from '../host/surroundings';
import { say, type Message } from '../messages';
import type { ReadProfile } from './gateways';
import { configSetting, filled, processSetting, wordIn } from './settings';
import { step } from './verdict';
import type { WayIn } from './way';

/** Each way to sign in, by its key under `dashboard` and its variable. */
const LOGINS = [
  ['basic_auth.username', 'HERMES_DASHBOARD_BASIC_AUTH_USERNAME'],
  ['oauth.client_id', 'HERMES_DASHBOARD_OAUTH_CLIENT_ID'],
  ['oauth.self_hosted.client_id', 'HERMES_DASHBOARD_OIDC_CLIENT_ID'],
] as const;

type Source = { readonly name: string; readonly file?: string; readonly line?: number };

function sourceOf(snapshot: HomeSnapshot, key: string, name: string): Source | undefined {
  const variable = snapshot.surroundings.variables[name];
  if (variable?.minLength) return { name, file: variable.file };
  return filled(configSetting(snapshot, ['dashboard', ...key.split('.')]));
}

const wayOf = (profile: ReadProfile, column: string, who: Who, why: Message, source?: Source): WayIn => ({
  kind: 'service',
  platform: column,
  column,
  profile,
  via: profile,
  who,
  bypass: 'owner',
  commands: { kind: 'none' },
  steps: [step(who === 'unknown' ? 'unknown' : 'pass', why, source), step('info', say('way.acts-as-owner'))],
});

/** Without a login, Hermes serves the dashboard only on this machine. A proxy in front of it can still publish it. */
function dashboardWay(profile: ReadProfile, isFirstProfile: boolean): WayIn | undefined {
  const { snapshot } = profile;
  const way = (who: Who, why: Message, source?: Source) => wayOf(profile, 'dashboard', who, why, source);
  const login = LOGINS.map(([key, name]) => sourceOf(snapshot, key, name)).find(Boolean);
  if (login) return way('secret', say('way.dashboard.login', { setting: login.name }), login);
  // With this variable, Hermes' container serves the dashboard on the network, which it refuses to do without a login.
  const inContainer = processSetting(snapshot, 'HERMES_DASHBOARD');
  if (inContainer && YES.includes(wordIn(inContainer)))
    return way('secret', say('way.dashboard.login', { setting: inContainer.name }), inContainer);
  const published = sourceOf(snapshot, 'public_url', 'HERMES_DASHBOARD_PUBLIC_URL');
  if (published) return way('unknown', say('way.dashboard.published', { setting: published.name }), published);
  // One dashboard serves every profile, so the local one is listed only once.
  return isFirstProfile ? way('local', say('way.dashboard.local')) : undefined;
}

function webappWay(profile: ReadProfile): WayIn | undefined {
  const enabled = configSetting(profile.snapshot, ['webapp', 'enabled']);
  const isOn = hasRule(profile.snapshot.saved.catalog, 'hasWebapp') && YES.includes(wordIn(enabled));
  return isOn ? wayOf(profile, 'webapp', 'secret', say('way.webapp'), enabled) : undefined;
}

export const dashboardWays = (profile: ReadProfile, isFirstProfile: boolean): WayIn[] =>
  [dashboardWay(profile, isFirstProfile), webappWay(profile)].flatMap((way) => way ?? []);
