import type { CommandGroup } from '../catalog/chat-commands';
import type { Part } from '../catalog/parts';
import type { ConfigProblem, MaskedDiff } from '../config/document';
import type { LimitKind } from '../config/limit-kinds';
import type { LimitLists } from '../config/limit-readers';
import type { Place } from '../host/host';
import type { Message } from '../messages';
import type { ColumnConditions } from './conditions';
import type { CellState, ToolPower } from './cells';
import type { ColumnEvidence } from './evidence';
import type { Draft, Intent } from './intents';

export interface ColumnView {
  readonly key: string;
  readonly label: Message;
  readonly inUse: boolean;
  /** Only the user can write to it. */
  readonly isLocal?: boolean;
  /** True if the matrix shows this column until the user picks their own. */
  readonly suggested: boolean;
  /** The other columns that share its toolset list. */
  readonly sharesListWith: readonly string[];
  /** Present for a part of a platform, whose `label` names the platform too. */
  readonly part?: Required<Part> & { readonly name: Message; readonly state?: 'paused' | 'gone' };
}

export interface ToolView {
  readonly name: string;
  /** An MCP tool's name without Hermes' prefix; else `name`. */
  readonly label: string;
  readonly index: number;
  readonly description?: Message;
  /**
   * The tokens that the tool adds to each request. It is 0 if the tool is deferred, or lacks a capability on every
   * platform.
   */
  readonly tokens: number;
  /** It waits behind `tool_search`, so its tokens are in no request until it is looked up. */
  readonly isDeferred?: boolean;
  /** The power that the tool gives by itself. */
  readonly power?: ToolPower;
}

export interface RowView {
  readonly name: string;
  readonly index: number;
  readonly kind: 'builtin' | 'plugin' | 'mcp' | 'unrecognised';
  readonly description: Message;
  readonly tools: readonly ToolView[];
  /** False while it may have tools that are not listed here. */
  readonly toolsKnown: boolean;
  /** The worst power among its tools. */
  readonly power?: ToolPower;
  /** Present if the toolset is not set up. `tickedOn` lists the columns where the saved config has it anyway. */
  readonly notSetUp?: { readonly tickedOn: readonly string[] };
}

export interface GroupView {
  readonly id: string;
  readonly label: Message;
  readonly rows: readonly RowView[];
}

export type PluginState = 'missing' | 'damaged' | 'disabled' | 'safe-mode' | 'outdated' | 'active' | 'loaded';

export interface ReadyBoard {
  readonly kind: 'ready';
  readonly place: Place;
  /** False while there is no config.yaml: it reads as an empty one. */
  readonly exists: boolean;
  readonly readOnly?: ConfigProblem;
  /**
   * Identifies the order of the rows and tools. A preview with another `layout` has other indexes, and does not fit
   * these rows.
   */
  readonly layout: string;
  readonly groups: readonly GroupView[];
  readonly platforms: readonly ColumnView[];
  /** The parts that have settings, or that the user can add as columns. */
  readonly parts: readonly ColumnView[];
  /** `warnings` say where it does not enforce although it is installed. */
  readonly plugin: {
    readonly state: PluginState;
    readonly lacksPanel?: boolean;
    /** The config has limits or custom toolsets, which work only with the plugin. */
    readonly isNeeded: boolean;
    /** What is running without the plugin, and would load it after a restart. */
    readonly restart?: 'gateway' | 'app';
    readonly folder: string;
    readonly warnings: readonly Message[];
  };
  /**
   * True if the plugin is not active and can be installed from here. It would then record which tools real requests
   * had.
   */
  readonly couldWatch: boolean;
  readonly gatewayRunning: boolean;
  readonly catalog: {
    readonly version: string;
    readonly verified: boolean;
    readonly pickedBy: 'user' | 'file' | 'installation' | 'config' | 'default';
    readonly choices: readonly { readonly version: string; readonly verified: boolean }[];
  };
}

export interface BrokenBoard {
  readonly kind: 'broken';
  /** True if the file may be fine, but Hermes does not use it because it gets its config elsewhere. */
  readonly isUnused?: boolean;
  readonly place: Place;
  readonly problem: ConfigProblem;
  /** What Hermes does with such a file. */
  readonly consequence?: Message;
}

export type BoardView = ReadyBoard | BrokenBoard;

export interface ColumnCells {
  /** A `CellState` for each index. */
  readonly cells: string;
  /** The indexes that the draft changes. */
  readonly changed: readonly number[];
}

export interface ColumnPreview extends ColumnCells {
  /** The number of offered tools. `tokens` is the estimated size of those that go into each request. */
  readonly tools: number;
  readonly tokens: number;
  /** How many of them Hermes keeps behind `tool_search`. */
  readonly deferred: number;
  readonly evidence: ColumnEvidence;
  readonly customised: boolean;
  /** True if the managed config sets the column's list. */
  readonly managed: boolean;
  /** It has a lock: its own, or the one for every platform. */
  readonly locked: boolean;
  /** True if the column's lock lets kanban through. That may be only for kanban workers, which no tick shows. */
  readonly keepsKanban: boolean;
  /** The ids of the owners of the column's platform. */
  readonly owners: readonly string[];
  /** How many tools a cron job or a webhook route gets that its platform does not. */
  readonly excess: number;
  readonly conditions: ColumnConditions;
}

/**
 * A limit that was added has only `after`, and one that was removed only `before`. For a lock that comes or goes,
 * that side holds no lists.
 */
export interface LimitChange {
  readonly kind: LimitKind;
  readonly before?: LimitLists;
  readonly after?: LimitLists;
  /** For a `people` change: the column that the people in `after` have left. */
  readonly from?: string;
  /** Present where the people concerned become guests by this change, or stop being guests. */
  readonly areGuests?: boolean;
}

export interface LimitEffect extends LimitChange {
  /** The people in `after`, each with the name that Hermes knows, as in "Ana (41100001)". */
  readonly people?: readonly string[];
  readonly message: Message;
  /** True if somebody may do more than before. */
  readonly widens: boolean;
}

/** A toolset that Hermes switches on by itself once its key is set: it starts or stops being one. */
export interface WaitingChange {
  readonly toolset: string;
  readonly comesOn: boolean;
}

/** The same change on one or more columns. A toolset whose tools are unknown is named as `mcp-x:*`. */
export interface Effect {
  readonly columns: readonly string[];
  readonly gained: readonly string[];
  readonly lost: readonly string[];
  /** The limits that were added, removed or changed, as far as `gained` and `lost` do not say so already. */
  readonly limits: readonly LimitEffect[];
  /** Only for columns in which nothing else changes. For the others, the review's notes say it. */
  readonly waiting?: readonly WaitingChange[];
  /** The change in a request's size. */
  readonly tokens: number;
}

export interface Action {
  readonly label: Message;
  readonly intents: readonly Intent[];
}

/** An intent that cannot be carried out. It changes nothing, and a draft that holds one is not saved. */
export interface Refusal {
  /** The intent's index in the draft. */
  readonly index: number;
  readonly code: string;
  readonly message: Message;
  readonly instead?: Action;
}

export interface Preview {
  readonly layout: string;
  readonly columns: Readonly<Record<string, ColumnPreview>>;
  /** A number for each column, which stays the same for as long as the column's preview does. */
  readonly stamps: Readonly<Record<string, number>>;
  /** The Block everywhere switches: `CELL.on` is blocked, `CELL.mixed` partly blocked, `CELL.off` not blocked. */
  readonly blocks: ColumnCells;
  /** Notes beside a row's or a tool's name. */
  readonly badges: readonly { readonly index: number; readonly label: Message }[];
  readonly presets: readonly { readonly name: string; readonly description: Message }[];
  /** The chat commands that guests can be given. */
  readonly chatCommands: readonly { readonly name: string; readonly group: CommandGroup }[];
  readonly effects: readonly Effect[];
  /**
   * The draft to go on with. Each step is pinned to the ticks that it changes now, and steps that change nothing are
   * dropped.
   */
  readonly draft: Draft;
  readonly refusals: readonly Refusal[];
  /** False when saving the draft would write nothing. */
  readonly changesAnything: boolean;
}

export interface Reason {
  readonly status: 'pass' | 'fail' | 'unknown' | 'info';
  readonly message: Message;
  readonly detail?: Message;
  /** The line of the saved config.yaml that is behind this reason. */
  readonly line?: number;
  /** True if the reason comes from the draft, and not from the saved file. */
  readonly unsaved?: boolean;
}

export interface Note {
  readonly tone: 'warning' | 'quiet';
  readonly message: Message;
  readonly action?: Action;
  /** The window shows such a note as a question: who owns this platform? `loss` is what an unnamed owner would lose. */
  readonly asksForOwners?: { readonly platform: string; readonly loss: Message };
}

export interface SettingChange {
  /** Dotted, as in `platform_toolsets.telegram`. */
  readonly setting: string;
  readonly added: readonly string[];
  readonly removed: readonly string[];
}

export interface Explanation {
  readonly state: CellState;
  /** Every ticked tool of the cell needs an owner's approval. */
  readonly needsApproval: boolean;
  /** Makes the cell ask for approval, or stop asking. */
  readonly approvalAction?: Action;
  /** Such as "Why it is off". */
  readonly heading: Message;
  readonly description?: Message;
  readonly tokens: number;
  readonly reasons: readonly Reason[];
  readonly notes: readonly Note[];
  /** The way to change it: what switching would write, or why it cannot be switched. */
  readonly howToChange: Message;
  readonly action?: Action;
  /** A second way to the same change, which `howToChange` tells apart from the first. */
  readonly otherAction?: Action;
  /** What the draft writes for this column. */
  readonly changes: readonly SettingChange[];
}

export interface Review {
  /** Hand this to `save`: it refuses if the file or the plan is no longer the one reviewed. */
  readonly ticket: string;
  /** The revision of config.yaml that the review is based on. */
  readonly revision: string;
  /** A hash of the text that a save would write. With `revision`, it tells `saveOutcome` which save is meant. */
  readonly fingerprint: string;
  readonly changesAnything: boolean;
  readonly effects: readonly Effect[];
  readonly notes: readonly Note[];
  readonly diff: MaskedDiff;
  readonly refusals: readonly Refusal[];
  /** Present when the draft needs the plugin and it is not active. */
  readonly pluginNeed?: { readonly canDecline: boolean };
  /** Why it cannot be saved as it is. The diff is still shown, to paste by hand. */
  readonly obstacle?: ConfigProblem;
  /** True if the obstacle is that the plugin is not enforcing yet, so making the change by hand would not help. */
  readonly awaitsPlugin: boolean;
  /** When each change takes effect, and what must be restarted. */
  readonly timing: readonly Message[];
}

export type SaveResult =
  /** `id` names the save in History. It is absent if only the plugin's files changed. */
  | { readonly kind: 'saved'; readonly id?: string; readonly timing: readonly Message[] }
  | { readonly kind: 'unchanged' }
  | { readonly kind: 'changed-on-disk' }
  /** Nothing was written: config.yaml still has its whole old text. */
  | { readonly kind: 'refused'; readonly problem: ConfigProblem };
