import * as z from 'zod/mini';
import { memo } from '../memo';

/** The first release with each rule. Those after 0.20.4 come from reading Hermes' source, not from running it. */
export const RULES_SINCE = {
  /** The desktop app's tools are not kept behind `tool_search` merely for being outside the core. */
  desktopToolsStayDirect: '0.20.4',
  /** Cron runs no longer lose `memory`. */
  cronKeepsMemory: '0.20.5',
  /** `memory` is probably left out when both its stores are off. It is still shown, as that is not sure. */
  mayDropStorelessMemory: '0.20.5',
  /** A cron job's `deliver: bot-chat` hands its output to any profile as a user's message. */
  cronDeliversToBots: '0.20.6',
  /** The cron tool takes a script under the name `monitor`. */
  cronHasMonitor: '0.20.6',
  /** Toolboard writes `known_*_toolsets` beside a list, so that no update or plugin switches a toolset on there. */
  guardsLists: '0.21.0',
  /** Kanban is off until a list names it, and its check then passes. */
  kanbanByList: '0.21.3',
  /** `allow_all_users`, at the top of the config or under `gateway`, admits everyone. */
  allowAllByKey: '0.21.4',
  /** ACP reads `platform_toolsets.acp` and honours `agent.disabled_toolsets`. */
  acpHasList: '0.21.5',
  /** The gateway builds the chats of CLI, TUI, Desktop and ACP, so its copy of the plugin limits them. */
  gatewayServesLocalChats: '0.22.0',
  /** A second profile's bot no longer inherits the lists and flags of the gateway's own profile. */
  botsKeepOwnLists: '0.22.0',
  /** An allow-list may be a JSON array, `extra.allowed_users` counts, and only whole ids match. */
  revisedAllowLists: '0.22.0',
  /** A profile route matches an unquoted id, and may name a `user_id`. */
  revisedRoutes: '0.22.0',
  /** Duplicate keys fail the file; `y` and `n` are booleans. */
  strictYaml: '0.22.0',
  /** A server named like a toolset adds its tools to that toolset. */
  serverJoinsToolset: '0.22.0',
  /** A Python list written as a string is a list, and `hermes` stands for two bundles. */
  lenientLists: '0.22.0',
  /** A name is dropped when all that it gives is switched off everywhere. */
  dropsEmptiedNames: '0.22.0',
  /** An MCP filter's `include: []` lets no tool through. */
  emptyIncludeIsNothing: '0.22.0',
  /** `browser.backend` is gone, `browser_exec` hides no other tool, and Camofox is a plugin. */
  browserHasOneDriver: '0.22.6',
  /**
   * The gateway builds local sessions: `--toolsets` is read like a platform's list, and ACP's servers like any other's.
   */
  sessionListIsResolved: '0.22.6',
  /** `mcp-<server>` and disabled servers narrow a platform's servers, as bare names do. */
  anyServerNameNarrows: '0.23.0',
  /** TUI and Desktop honour `agent.disabled_toolsets`, and an empty list no longer gives them everything. */
  guiHonoursDisabled: '0.23.0',
  /** A cron job's `enabled_toolsets: []` gives no tools, rather than cron's list. */
  emptyJobListIsNothing: '0.23.0',
  /** `webapp.enabled` serves the desktop app on the network. */
  hasWebapp: '0.23.0',
  /** `browser_exec` needs no `uvx`. */
  browserDriverIsBuiltIn: '0.23.0',
} as const;

export type Rule = keyof typeof RULES_SINCE;

const names = z.readonly(z.array(z.string()));
const byName = <Entry extends z.ZodMiniType>(entry: Entry) => z.readonly(z.record(z.string(), entry));

const toolset = z.object({
  /** False for a toolset that Hermes does not declare, and that exists only because tools are registered in it. */
  static: z.boolean(),
  tools: names,
  includes: names,
  posture: z.boolean(),
  /** The only platforms that get this toolset's tools. A wildcard does not bring them. */
  onlyOn: z.optional(names),
});

const tool = z.object({
  toolset: z.string(),
  schemaBytes: z.number(),
  /** Shown where Toolboard has no words of its own. */
  description: z.optional(z.string()),
  /** It has an availability check that Toolboard knows nothing of. */
  unknownCheck: z.optional(z.boolean()),
});

/** Tools by name, with the size of each one's schema. */
const sizes = byName(z.number());
const rules: z.ZodMiniType<Partial<Record<Rule, boolean>>> = z.partialRecord(
  z.enum(Object.keys(RULES_SINCE)),
  z.boolean(),
);

/** One Hermes release as data. docs/catalogs.md describes each field. */
export const catalogSchema = z.object({
  hermesVersion: z.string(),
  coreTools: names,
  tools: byName(tool),
  toolsets: byName(toolset),
  configurable: names,
  pluginToolsets: names,
  defaultOff: names,
  recentlyShipped: names,
  restrictedTo: byName(names),
  legacyNames: byName(names),
  platforms: byName(z.object({ defaultToolset: z.string(), plugin: z.boolean() })),
  mcpTools: z.optional(byName(names)),
  /** Core tools that Hermes keeps behind `tool_search` all the same. */
  deferredCoreTools: z.optional(names),
  /** Toolsets, some with a platform of the same name, that exist only where a plugin of that name is enabled. */
  separatePlugins: z.optional(byName(z.object({ tools: sizes, platform: z.boolean() }))),
  /** Overrides the rules that `hermesVersion` picks. */
  rules: z.optional(rules),
});

export type Catalog = Readonly<z.infer<typeof catalogSchema>>;
export type CatalogToolset = Readonly<z.infer<typeof toolset>>;
export type CatalogTool = Readonly<z.infer<typeof tool>>;
export type Sizes = z.infer<typeof sizes>;

/** Negative when `a` is the older release. */
export function compareVersions(a: string, b: string): number {
  const [left, right] = [a, b].map((version) => version.split('.').map((part) => Number.parseInt(part, 10) || 0));
  return [0, 1, 2].map((at) => (left?.[at] ?? 0) - (right?.[at] ?? 0)).find(Boolean) ?? 0;
}

/** The rules of each release, by version. They are kept, since the planner looks them up for each list it tries. */
const rulesOfRelease = memo((version: string): ReadonlySet<string> => {
  const begun = Object.entries(RULES_SINCE).filter(([, since]) => compareVersions(version, since) >= 0);
  return new Set(begun.map(([name]) => name));
});

export const hasRule = ({ rules, hermesVersion }: Catalog, rule: Rule): boolean =>
  rules?.[rule] ?? rulesOfRelease(hermesVersion).has(rule);

/** Looks up a name that the user wrote. A name such as `constructor` must not find a property of `Object`. */
export function entryOf<Entry>(table: Readonly<Record<string, Entry>> | undefined, name: string): Entry | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}
