// Which of the real requests that the plugin noted still say something about the home.
import { BY_CREDENTIAL } from '../catalog/names';
import { asText, getIn, type Mapping } from '../config/data';
import { PATHS } from '../config/paths';
import { CONTEXT_ENGINE_PATH, namesAt } from '../config/settings';
import { sameStamps, type Requests, type SeenRequest, type SeenTool } from '../host/requests';
import { MEMORY_PROVIDER_PATH } from '../resolve/injected';
import type { Credentials } from '../resolve/sources';

export interface UsableRequest extends SeenRequest {
  /**
   * `unchanged`: no file has changed since the request. `saved`: only Toolboard has changed the settings since.
   * `edited`: something else has, so the request shows which tools exist, and no longer which are on.
   */
  readonly since: 'unchanged' | 'saved' | 'edited';
}

/** The plugins, the memory provider and the context engine that the config uses. */
function toolSourcesIn(data: Mapping): Set<string> {
  const disabled = namesAt(data, PATHS.disabledPlugins);
  const plugins = namesAt(data, PATHS.enabledPlugins).filter((name) => !disabled.includes(name));
  const chosen = [MEMORY_PROVIDER_PATH, CONTEXT_ENGINE_PATH].map((path) => asText(getIn(data, path) ?? null));
  return new Set([...plugins, ...chosen.flatMap((name) => name ?? [])]);
}

/** After an edit, a request loses the tools whose plugin, memory provider, context engine or server has gone. */
export function usableRequests(
  { noted, stamps }: Requests,
  data: Mapping,
  serverToolsets: readonly string[],
): UsableRequest[] {
  const sources = toolSourcesIn(data);
  const hasGone = ({ source, toolset }: SeenTool, request: SeenRequest): boolean => {
    if (source === undefined) return toolset.startsWith('mcp-') && !serverToolsets.includes(toolset);
    const code = `plugins/${source}/__init__.py`;
    return !sources.has(source) || (code in request.stamps && !(code in stamps));
  };
  return noted.map((request) => {
    if (sameStamps(request.stamps, stamps)) return { ...request, since: 'unchanged' };
    if (request.carried) return { ...request, since: 'saved' };
    return { ...request, since: 'edited', tools: request.tools.filter((tool) => !hasGone(tool, request)) };
  });
}

/** A credential that only a service's environment has is in no file, but shows in the tools that it switches on. */
export function credentialsShown({ noted, stamps }: Requests): Credentials {
  const withSameEnv = noted.filter((request) => request.stamps['.env'] === stamps['.env']);
  const shows = ({ toolset }: { toolset: string }): boolean =>
    withSameEnv.some(({ tools }) => tools.some((tool) => tool.toolset === toolset));
  return { homeAssistant: shows(BY_CREDENTIAL.homeAssistant), xai: shows(BY_CREDENTIAL.xai) };
}

/** The size of each tool's schema, as the newest request had it. */
export const schemaSizesIn = (requests: readonly SeenRequest[]): Map<string, number> =>
  new Map(requests.flatMap(({ tools }) => tools.flatMap(({ name, bytes }) => (bytes > 0 ? [[name, bytes]] : []))));
