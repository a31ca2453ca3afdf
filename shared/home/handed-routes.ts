import { asText, getIn } from '../config/data';
import type { Parsed } from '../config/document';
import { namesAt } from '../config/settings';
import { DEFAULT_PROFILE, type HomeFacts, type Host } from '../host/host';
import { routePaths } from '../resolve/parts';

/** Adds the webhook routes that the default profile's config hands to this profile, where they keep their own lists. */
export async function withHandedRoutes(
  host: Host,
  home: HomeFacts,
  parse: (text: string) => Parsed,
): Promise<HomeFacts> {
  const { profile = DEFAULT_PROFILE } = host.place;
  const root = profile === DEFAULT_PROFILE ? undefined : await host.defaultProfile();
  const file = await root?.readConfig();
  const parsed = file?.kind === 'read' && file.text.includes('webhook') ? parse(file.text) : undefined;
  if (parsed?.kind !== 'parsed') return home;
  const { data } = parsed.document;
  const configured = routePaths(data)
    .filter(([, path]) => asText(getIn(data, [...path, 'profile']) ?? '').trim() === profile)
    .map(([name, path]) => ({ name, toolsets: namesAt(data, [...path, 'toolsets']) }));
  return { ...home, handedRoutes: [...(home.handedRoutes ?? []), ...configured] };
}
