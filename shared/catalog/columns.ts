import { hasRule, type Catalog } from './catalog';
import type { Maker, Part } from './parts';
import type { Role } from './roles';

/** A list that replaces the platform's: a cron job's, a webhook route's or a session's. */
export interface OwnList {
  readonly names: readonly string[];
  /**
   * How Hermes reads the names. `list`: like a platform's list. `names`: one by one. `with-servers`: one by one, and
   * with every MCP server unless the list names some.
   */
  readonly readAs: 'list' | 'names' | 'with-servers';
  /** Where config.yaml has it. */
  readonly setting?: readonly string[];
  /** The list is in the files of the default profile, which hands the webhook route to this profile. */
  readonly isHanded?: boolean;
}

/**
 * The toolset list in `HERMES_TUI_TOOLSETS`, and the file that sets it. There is no file if the process environment
 * does.
 */
export interface VariableList {
  readonly names: readonly string[];
  readonly file?: string;
}

/**
 * Anything with tools of its own: a platform, or a part of one, such as a chat. Every way in which columns differ is a
 * field here.
 */
export interface Column {
  readonly key: string;
  /** The platform's key in Hermes and in the plugin. A part has that of its platform. */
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
  /** Other columns whose limits hold here too, such as those of someone who rewrote a job. */
  readonly inherits?: readonly string[];
  /** A cron job also has the limits that fit the person who made it. */
  readonly maker?: Maker;
  /** The key in `platform_toolsets` that it reads. Without one it has a fixed set. */
  readonly listKey?: string;
  readonly ownList?: OwnList;
  readonly role?: Role;
  /** Set when `HERMES_TUI_TOOLSETS` replaces both the column's list and the toolsets in `adds`. */
  readonly variableList?: VariableList;
  /** In a code workspace, `coding` and the MCP servers replace its list. */
  readonly hasCodingFocus?: boolean;
  /** Hermes expands `${NAME}` in this column's lists. The gateway's sessions do not. */
  readonly fillsInVariables?: boolean;
  /** The toolsets that Hermes adds to this column whatever its list says, and that belong in no other. */
  readonly adds: readonly string[];
  /** The column gets every tool when its list turns no name on. */
  readonly emptyMeansAll?: boolean;
  /** The column turns a server on as `mcp-<name>`, so a server that is named like a toolset keeps its tools. */
  readonly spellsOutServers?: boolean;
  /** Whether the column honours `agent.disabled_toolsets`, and whether it trims the names there first. */
  readonly disabled: 'as-written' | 'trimmed' | 'ignored';
  /** Nobody is there to answer, so Hermes takes away toolsets such as `clarify`. */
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
  readonly variableList?: VariableList;
  readonly codingFocus?: boolean;
  /** The home sets the variable by which Hermes knows a kanban worker. */
  readonly isWorker?: boolean;
}

/** How each platform differs from a chat. */
function oddOnes(catalog: Catalog, { variableList, codingFocus }: Replacements): Map<string, Partial<Column>> {
  const replaced = variableList ? { variableList, listKey: undefined } : { hasCodingFocus: codingFocus };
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
