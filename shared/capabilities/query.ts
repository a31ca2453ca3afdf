import { asText, getIn, isTruthy, mappingAt, type Mapping } from '../config/data';
import { limitsIn } from '../config/limit-kinds';
import { PATHS } from '../config/paths';
import { NO_AUTH } from '../host/gate-files';
import {
  attachmentFolders,
  workingFolder,
  allNamesUnder,
  CODING_CONTEXT_PATH,
  disabledAsWritten,
  FOCUS_WORDS,
} from '../config/settings';
import { hasReference, NO, YES, type SurroundingsQuery } from '../host/surroundings';
import { PLACEHOLDERS, PLATFORM_VARIABLES } from './platform-rules';
import { referencesIn } from './references';
import { serverPrograms } from './server-programs';
import { CHOICES, FILES, PACKAGES, PROGRAMS, VARIABLES } from './wanted';

/** With this variable set, Hermes loads no plugin. */
export const SAFE_MODE = 'HERMES_SAFE_MODE';

/** This variable replaces the toolset list of TUI and Desktop. */
export const GUI_TOOLSETS = 'HERMES_TUI_TOOLSETS';

/** With this variable set, Hermes takes every session but a cron job's for a kanban worker's. */
export const KANBAN_TASK = 'HERMES_KANBAN_TASK';

/** Variables that hold a base address. Hermes appends a path and calls the result, so each needs its `http://`. */
export const ADDRESSES = ['SEARXNG_URL', 'CAMOFOX_URL'] as const;

export const WORDS = [
  ...new Set([
    ...YES,
    ...NO,
    ...PLACEHOLDERS,
    ...FOCUS_WORDS,
    ...Object.values(CHOICES).flat(),
    'lightpanda',
    NO_AUTH.toLowerCase(),
  ]),
];

/** They tell whether Hermes' dashboard asks for a login, and whether it has a public address. */
const DASHBOARD_VARIABLES = ['BASIC_AUTH_USERNAME', 'OAUTH_CLIENT_ID', 'OIDC_CLIENT_ID', 'PUBLIC_URL'].map(
  (suffix) => `HERMES_DASHBOARD_${suffix}`,
);

const MCP_SWITCHES = [['enabled'], ['tools', 'resources'], ['tools', 'prompts']];

function foldersNamedIn(data: Mapping): string[] {
  const limited = limitsIn(data).flatMap(({ lists: { read = [], write = [] } }) => [...read, ...write]);
  return [...new Set([workingFolder(data) ?? [], attachmentFolders(data), limited].flat())];
}

/** What the Host must look up for this config. */
export function surroundingsQuery(data: Mapping, names: readonly string[] = []): SurroundingsQuery {
  const servers = [...mappingAt(data, ['mcp_servers']).values()];
  const referenced = servers.flatMap(referencesIn).map(({ name }) => name);
  const settings = [
    ...Object.keys(CHOICES).map((key) => getIn(data, key.split('.'))),
    ...servers.flatMap((server) => MCP_SWITCHES.map((path) => getIn(server, path))),
    getIn(data, CODING_CONTEXT_PATH),
    ...allNamesUnder(data, PATHS.lists),
    ...disabledAsWritten(data),
  ];
  return {
    variables: [
      ...new Set([
        ...VARIABLES,
        ...PLATFORM_VARIABLES,
        ...DASHBOARD_VARIABLES,
        ...referenced,
        SAFE_MODE,
        GUI_TOOLSETS,
        KANBAN_TASK,
      ]),
    ],
    texts: [...new Set(settings.filter((value) => typeof value === 'string').filter(hasReference))],
    words: WORDS,
    names,
    lists: [GUI_TOOLSETS],
    addresses: ADDRESSES,
    programs: { ...PROGRAMS, ...serverPrograms(data) },
    files: FILES,
    folders: foldersNamedIn(data),
    packages: PACKAGES,
    cdpUrl: configuredCdpUrl(data),
  };
}

/** The value of `browser.cdp_url`. Hermes takes it as written, and expands no `${NAME}` in it. */
export function configuredCdpUrl(data: Mapping): string | undefined {
  const value = getIn(data, ['browser', 'cdp_url']) ?? null;
  return (isTruthy(value) && asText(value).trim()) || undefined;
}
