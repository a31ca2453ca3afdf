import { hasRule, type Catalog } from './catalog';
import type { Part } from './parts';

export const ROLES = ['ordinary', 'worker', 'orchestrator', 'child'] as const;
export type Role = (typeof ROLES)[number];

/** A list that replaces the platform's: a cron job's, a webhook route's or a session's. */
export interface OwnList {
  readonly names: readonly string[];
  /** As a platform's list; or name by name, where `with-servers` adds the MCP servers unless it picks some. */
  readonly readAs: 'list' | 'names' | 'with-servers';
  /** Where config.yaml has it. */
  readonly setting?: readonly string[];
  /** It is in the files of the profile that hands the route to this one. */
  readonly isHanded?: boolean;
}

/** The names of `HERMES_TUI_TOOLSETS`, and the file that sets it, unless the process environment does. */
export interface Pin {
  readonly names: readonly string[];
  readonly file?: string;
}

/** Anything with tools of its own: a platform, or a part of one. All that sets one apart is in this record. */
export interface Column {
  readonly key: string;
  /** What Hermes and the plugin call it. A part has its parent's. */
  readonly platform: string;
  /** The column whose denials and lock hold here too: a part's platform, or its groups for a group chat. */
  readonly parent?: Column;
  readonly part?: Part;
  /** A part's name, as the user gave it. */
  readonly name?: string;
  /** Hermes lists no chat, job or route of this id. */
  readonly isUnlisted?: boolean;
  readonly isPaused?: boolean;
  /** A cron job that only runs a script, and so gets no tools. */
  readonly hasNoAgent?: boolean;
  /** Other columns whose denials and locks hold here too, such as those of a job's makers. */
  readonly inherits?: readonly string[];
  /** The key in `platform_toolsets` that it reads. Without one it has a fixed set. */
  readonly listKey?: string;
  readonly ownList?: OwnList;
  readonly role?: Role;
  /** `HERMES_TUI_TOOLSETS` replaces its list, and what it adds. */
  readonly pin?: Pin;
  /** In a code workspace, `coding` and the MCP servers replace its list. */
  readonly hasCodingFocus?: boolean;
  /** It expands `${NAME}` in lists. The gateway's sessions read them as written. */
  readonly fillsInVariables?: boolean;
  /** Toolsets that it adds by itself, and that belong nowhere else. */
  readonly adds: readonly string[];
  /** With no name left it gets every tool. */
  readonly emptyMeansAll?: boolean;
  /** It turns a server on as `mcp-<name>`, so one that is named like a toolset keeps its tools. */
  readonly spellsOutServers?: boolean;
  /** How it subtracts `agent.disabled_toolsets`. */
  readonly disabled: 'as-written' | 'trimmed' | 'ignored';
  /** It subtracts the toolsets that need somebody to be there. */
  readonly isUnattended?: boolean;
  /** Who can write to it. */
  readonly writers: 'user' | 'people' | 'services';
  /** The long-running processes that serve it. */
  readonly servedBy: readonly ('gateway' | 'backend')[];
  /** When a change to its list applies. */
  readonly applies: 'restart-cli' | 'new-session' | 'next-run' | 'next-message';
}

const CHAT = {
  adds: [],
  disabled: 'as-written',
  writers: 'people',
  servedBy: ['gateway'],
  applies: 'next-message',
} as const;
const LOCAL = {
  listKey: 'cli',
  writers: 'user',
  applies: 'new-session',
  fillsInVariables: true,
} as const;

/** What overrules the platforms' lists. */
export interface Replacements {
  readonly pin?: Pin;
  readonly codingFocus?: boolean;
  /** The home sets the variable by which Hermes knows a kanban worker. */
  readonly isWorker?: boolean;
}

/** How each platform differs from a chat. */
function oddOnes(catalog: Catalog, { pin, codingFocus }: Replacements): Map<string, Partial<Column>> {
  const replaced = pin ? { pin, listKey: undefined } : { hasCodingFocus: codingFocus };
  const gui = hasRule(catalog, 'guiHonoursDisabled') ? {} : ({ disabled: 'ignored', emptyMeansAll: true } as const);
  const acp: Partial<Column> = hasRule(catalog, 'acpHasList')
    ? { listKey: 'acp', spellsOutServers: !hasRule(catalog, 'sessionListIsResolved') }
    : { listKey: undefined, disabled: 'ignored' };
  const gateway = hasRule(catalog, 'gatewayServesLocalChats') ? (['gateway'] as const) : [];
  const local = { ...LOCAL, servedBy: gateway };
  return new Map<string, Partial<Column>>([
    ['cli', { ...local, hasCodingFocus: codingFocus, applies: 'restart-cli' }],
    ['tui', { ...local, ...gui, ...replaced, adds: ['project'] }],
    [
      'desktop',
      { ...local, ...gui, ...replaced, adds: ['project', 'desktop_ui', 'catalog'], servedBy: [...gateway, 'backend'] },
    ],
    ['acp', { ...local, ...acp }],
    [
      'cron',
      {
        disabled: 'trimmed',
        isUnattended: true,
        fillsInVariables: true,
        writers: 'user',
        servedBy: ['gateway', 'backend'],
        applies: 'next-run',
      },
    ],
    ['webhook', { writers: 'services' }],
    ['api_server', { disabled: 'ignored' }],
  ]);
}

export const chatColumn = (key: string): Column => ({ ...CHAT, key, platform: key, listKey: key });

export function platformColumns(catalog: Catalog, replacements: Replacements = {}): Column[] {
  const odd = oddOnes(catalog, replacements);
  const local = [...odd].flatMap(([key, { writers, isUnattended }]) =>
    writers === 'user' && !isUnattended ? key : [],
  );
  return [...new Set([...local, ...Object.keys(catalog.platforms)])].map((key) => ({
    ...chatColumn(key),
    ...odd.get(key),
    ...(replacements.isWorker && !odd.get(key)?.isUnattended && { role: 'worker' as const }),
  }));
}

export const partOf = (parent: Column, key: string, own: Partial<Column>): Column => ({
  ...parent,
  ...own,
  key,
  parent,
});

/** The keys of the plugin's settings that hold in a column besides `all`, its own first. */
export const limitKeysOf = ({ key, parent, inherits = [] }: Column): string[] => [
  ...new Set([key, ...(parent ? limitKeysOf(parent) : []), ...inherits]),
];
