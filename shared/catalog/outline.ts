import type { Catalog, CatalogTool, CatalogToolset, Sizes } from './catalog';
import { BUNDLE_PREFIX } from './names';

/** A shipped release in short. Its bundles and composites follow from which toolsets it has. */
export interface Outline extends Pick<
  Catalog,
  | 'configurable'
  | 'pluginToolsets'
  | 'defaultOff'
  | 'recentlyShipped'
  | 'legacyNames'
  | 'deferredCoreTools'
  | 'separatePlugins'
> {
  /** Each toolset that is neither a bundle nor a composite, with its own tools. */
  readonly toolsets: Readonly<Record<string, Sizes>>;
  /** `browser` also declares `web_search`. */
  readonly browserSearches: boolean;
  /** The built-in messaging platforms. */
  readonly chats: readonly string[];
  readonly pluginPlatforms: readonly string[];
}

export const words = (text: string): string[] => text.split(' ');

const ACP = words(
  'web terminal file vision skills browser todo memory session_search code_execution delegation connections',
);
const CODING = [...ACP, 'clarify'];
const API_SERVER = [...ACP, ...words('image_gen bfl cronjob homeassistant')];
const CORE = [...API_SERVER, ...words('tts clarify kanban computer_use')];
/** What a platform's bundle has beyond the core. */
const EXTRAS: Readonly<Record<string, string[]>> = {
  discord: ['discord', 'discord_admin'],
  feishu: ['feishu_doc', 'feishu_drive'],
  yuanbao: ['yuanbao'],
};
const DESKTOP_ONLY = words('catalog onboarding setup start_chat');
/** Tools that are registered in a toolset which does not declare them. */
const UNDECLARED = ['apply_layout'];
/** Tools that Hermes offers only where a hosted service is available, which no file tells. */
const SERVICE_GATED = ['manage_connections'];
/** Tools that are registered somewhere other than in the toolset that declares them. */
const REGISTERED_IN: Readonly<Record<string, string>> = {
  browser_cdp: 'browser-cdp',
  browser_dialog: 'browser-cdp',
  browser_exec: 'browser-use',
};

export const toolsetOf = (tools: readonly string[], includes: readonly string[] = []): CatalogToolset => ({
  static: true,
  tools,
  includes,
  posture: false,
});

export const registeredTools = (toolset: string, sizes: Sizes): [string, CatalogTool][] =>
  Object.entries(sizes).map(([name, schemaBytes]) => [
    name,
    {
      toolset: REGISTERED_IN[name] ?? toolset,
      schemaBytes,
      ...(SERVICE_GATED.includes(name) && { unknownCheck: true }),
    },
  ]);

const bundleOf = (key: string): string => BUNDLE_PREFIX + key.replace('whatsapp_cloud', 'whatsapp').replace('_', '-');

export function catalogOf(hermesVersion: string, outline: Outline): Catalog {
  const { toolsets, browserSearches, chats, pluginPlatforms, ...lists } = outline;
  const toolsOf = (names: readonly string[]): string[] =>
    names.flatMap((name) => Object.keys(toolsets[name] ?? {})).filter((tool) => !UNDECLARED.includes(tool));
  const leaf = (name: string): CatalogToolset => {
    const borrowed = name === 'search' || (name === 'browser' && browserSearches) ? ['web_search'] : [];
    const toolset = toolsetOf([...toolsOf([name]), ...borrowed]);
    return DESKTOP_ONLY.includes(name) ? { ...toolset, onlyOn: ['desktop'] } : toolset;
  };
  const registeredOnly = { ...toolsetOf([]), static: false };
  const messaging = [...chats, 'sms'];
  const tools = Object.entries(toolsets).flatMap(([name, sizes]) =>
    registeredTools(name === 'yuanbao' ? bundleOf(name) : name, sizes),
  );
  return {
    ...lists,
    hermesVersion,
    coreTools: toolsOf(CORE),
    tools: Object.fromEntries(tools.toSorted(([a], [b]) => (a < b ? -1 : 1))),
    toolsets: {
      ...Object.fromEntries(Object.keys(toolsets).map((name) => [name, leaf(name)])),
      debugging: toolsetOf(toolsOf(['terminal']), ['web', 'file']),
      safe: toolsetOf([], ['web', 'vision', 'image_gen']),
      coding: { ...toolsetOf(toolsOf(CODING)), posture: true },
      'hermes-acp': toolsetOf(toolsOf(ACP)),
      'hermes-api-server': toolsetOf(toolsOf(API_SERVER)),
      ...Object.fromEntries(
        ['cli', 'cron', ...messaging].map((key) => [
          bundleOf(key),
          toolsetOf(toolsOf([...CORE, ...(EXTRAS[key] ?? [])])),
        ]),
      ),
      'hermes-webhook': toolsetOf(toolsOf(['web', 'vision', 'clarify'])),
      'hermes-gateway': toolsetOf([], [...new Set([...messaging, 'webhook'].map(bundleOf))]),
      ...Object.fromEntries(['a2a', ...Object.values(REGISTERED_IN)].map((name) => [name, registeredOnly])),
    },
    restrictedTo: { discord: ['discord'], discord_admin: ['discord'] },
    platforms: Object.fromEntries([
      ...['cli', ...chats, 'webhook', 'api_server', 'cron'].map(
        (key) => [key, { defaultToolset: bundleOf(key), plugin: false }] as const,
      ),
      ...pluginPlatforms.map((key) => [key, { defaultToolset: BUNDLE_PREFIX + key, plugin: true }] as const),
    ]),
  };
}
