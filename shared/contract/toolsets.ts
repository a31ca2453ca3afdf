import * as z from 'zod/mini';
import { ROLES } from '../catalog/roles';
import type { Message } from '../messages';
import type { Api } from './api';
import { draft, name, names, type Intent } from './intents';
import type { Effect, Note } from './views';

const side = z.strictObject({ kind: z.enum(['platform', 'toolset']), name });
const role = z.enum(ROLES);
const typed = z.string().check(z.maxLength(1000));

export const toolsetsArguments = {
  toolsets: z.strictObject({ draft }),
  /** With `custom`, the name means the entry of `custom_toolsets`, even if another toolset has the same name. */
  toolset: z.strictObject({ draft, name: typed, custom: z.boolean() }),
  compare: z.strictObject({ draft, left: side, right: side }),
  /** What a `save-custom` intent would come to. */
  tryCustom: z.strictObject({ draft, name: typed, members: z.array(typed), replaces: z.optional(name) }),
  bundleOf: z.strictObject({ draft, column: name }),
  /**
   * What a CLI session with these toolsets gets, or with no names, one with the CLI's own list. `hasProfiles` says that
   * another profile may be the active one, so the command must name this one.
   */
  session: z.strictObject({ draft, names, role, hasProfiles: z.boolean() }),
  command: z.strictObject({ draft, text: typed, column: name }),
};

export type ComparedSide = z.infer<typeof side>;
export type ToolsetKind = 'custom' | 'core' | 'composite' | 'mcp' | 'plugin' | 'platform' | 'wildcard';

export interface ToolsetEntry {
  readonly name: string;
  readonly kind: ToolsetKind;
  /** The number of its tools. Absent while only a running Hermes knows them. */
  readonly count?: number;
  /** A custom toolset that the plugin cannot register. */
  readonly ignored: boolean;
}

/** Tools under their rows of the matrix. */
export interface ToolList {
  readonly count: number;
  /** What they add to each request. */
  readonly tokens: number;
  /** How many of them wait behind `tool_search`. */
  readonly deferred: number;
  readonly rows: readonly { readonly name: string; readonly tools: readonly string[]; readonly known: boolean }[];
}

export interface ToolsetUse {
  readonly kind: 'default' | 'listed' | 'whole' | 'part' | 'bundle' | 'setting' | 'cron' | 'webhook';
  /**
   * Column keys for `default`, `listed`, `whole` and `part`. For the other kinds, the names of bundles, settings, jobs
   * or routes.
   */
  readonly names: readonly string[];
}

export interface Comparison {
  readonly left: Pick<ToolList, 'count' | 'tokens'>;
  readonly right: Pick<ToolList, 'count' | 'tokens'>;
  readonly onlyLeft: ToolList;
  readonly onlyRight: ToolList;
  readonly both: ToolList;
}

export interface ToolsetDetails extends ToolsetEntry {
  readonly description: Message;
  readonly includes: readonly string[];
  readonly tools: ToolList;
  readonly uses: readonly ToolsetUse[];
  readonly notes: readonly Note[];
  /** For a platform's bundle: how it (left) compares with the CLI's bundle (right). */
  readonly besideCli?: Comparison;
}

export interface CustomTrial {
  readonly tools: ToolList;
  readonly refusal?: Message;
  readonly effects: readonly Effect[];
}

export interface PlatformBundle {
  readonly members: readonly string[];
  /** What the platform has and the bundle cannot hold. */
  readonly notes: readonly Note[];
}

export type Shell = 'posix' | 'powershell';

export interface SessionView {
  readonly gets: ToolList;
  /** The requested tools that the session does not get, each under the first rule that stops it. */
  readonly out: readonly { readonly reason: Message; readonly detail?: Message; readonly tools: ToolList }[];
  readonly notes: readonly Note[];
  readonly lines: Readonly<Record<Shell, string>>;
}

export interface CommandView {
  /** What Enter would do, or why it would not. */
  readonly message: Message;
  readonly isWrong: boolean;
  readonly intents: readonly Intent[];
  /** `text` is the whole command with that word completed. */
  readonly completions: readonly { readonly word: string; readonly text: string; readonly hint?: Message }[];
  readonly listing: readonly { readonly label: Message; readonly names: readonly string[] }[];
}

/** `null` means that the config is broken now, or that the toolset is gone. */
interface ToolsetsResults {
  toolsets: readonly ToolsetEntry[] | null;
  toolset: ToolsetDetails | null;
  compare: Comparison | null;
  tryCustom: CustomTrial | null;
  bundleOf: PlatformBundle | null;
  session: SessionView | null;
  command: CommandView | null;
}

export type ToolsetsApi = Api<typeof toolsetsArguments, ToolsetsResults>;
