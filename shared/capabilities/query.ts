import { asText, getIn, isTruthy, mappingAt, type Mapping } from '../config/data';
import { hasReference, NO, YES, type SurroundingsQuery } from '../host/surroundings';
import { PLACEHOLDERS, PLATFORM_VARIABLES } from './platform-rules';
import { referencesIn } from './references';
import { CHOICES, FILES, PACKAGES, PROGRAMS, VARIABLES } from './wanted';

/** With it set, Hermes loads no plugin. */
export const SAFE_MODE = 'HERMES_SAFE_MODE';

const MCP_SWITCHES = [['enabled'], ['tools', 'resources'], ['tools', 'prompts']];

/** What the Host must look up for this config. */
export function surroundingsQuery(data: Mapping): SurroundingsQuery {
  const servers = [...mappingAt(data, ['mcp_servers']).values()];
  const referenced = servers.flatMap(referencesIn).map(({ name }) => name);
  const settings = [
    ...Object.keys(CHOICES).map((key) => getIn(data, key.split('.'))),
    ...servers.flatMap((server) => MCP_SWITCHES.map((path) => getIn(server, path))),
  ];
  return {
    variables: [...new Set([...VARIABLES, ...PLATFORM_VARIABLES, ...referenced, SAFE_MODE])],
    texts: [...new Set(settings.filter((value) => typeof value === 'string').filter(hasReference))],
    words: [...new Set([...YES, ...NO, ...PLACEHOLDERS, ...Object.values(CHOICES).flat(), 'lightpanda'])],
    programs: PROGRAMS,
    files: FILES,
    packages: PACKAGES,
    cdpUrl: configuredCdpUrl(data),
  };
}

/** Hermes takes it as written, with no `${NAME}` expanded. */
export function configuredCdpUrl(data: Mapping): string | undefined {
  const value = getIn(data, ['browser', 'cdp_url']) ?? null;
  return (isTruthy(value) && asText(value).trim()) || undefined;
}
