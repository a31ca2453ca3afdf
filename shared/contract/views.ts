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
  /** A column until the user picks others. */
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
  /** What the tool adds to each request. It is 0 if the tool is deferred, or lacks a prerequisite on every platform. */
  readonly tokens: number;
  /** It waits behind `tool_search`, so its tokens are in no request until it is looked up. */
  readonly isDeferred?: boolean;
  /** What it can do by itself. */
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
  /** The worst of its tools'. */
  readonly power?: ToolPower;
  /** Present where it is not set up, with the columns where the saved config has it all the same. */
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
  /** Changes when a row's or tool's `index` does. A preview with another one does not fit these rows. */
  readonly layout: string;
  readonly groups: readonly GroupView[];
  readonly platforms: readonly ColumnView[];
  /** Those that have settings or can be picked. */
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
  /** Installing the plugin would have real requests noted, and can be done from here. */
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
  /** Nothing need be wrong with the file: Hermes gets its config elsewhere. */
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
  /** Offered tools, and the estimated size of those in each request. */
  readonly tools: number;
  readonly tokens: number;
  /** How many of them Hermes keeps behind `tool_search`. */
  readonly deferred: number;
  readonly evidence: ColumnEvidence;
  readonly customised: boolean;
  /** The managed config sets its list. */
  readonly managed: boolean;
  /** It has a lock: its own, or the one for every platform. */
  readonly locked: boolean;
  /** Its lock lets kanban through, if only for kanban workers, which no tick shows. */
  readonly keepsKanban: boolean;
  /** Of its platform. */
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
  /** For `people`: the column that the people in `after` have left. */
  readonly from?: string;
  /** Present where the people concerned become guests by this change, or stop being guests. */
  readonly areGuests?: boolean;
}

export interface LimitEffect extends LimitChange {
  readonly message: Message;
  /** Somebody may do more than before. */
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
  /** Its place in the draft. */
  readonly index: number;
  readonly code: string;
  readonly message: Message;
  readonly instead?: Action;
}

export interface Preview {
  readonly layout: string;
  readonly columns: Readonly<Record<string, ColumnPreview>>;
  /** The Block everywhere switches: `CELL.on` is blocked, `CELL.mixed` partly blocked, `CELL.off` not blocked. */
  readonly blocks: ColumnCells;
  /** Notes beside a row's or a tool's name. */
  readonly badges: readonly { readonly index: number; readonly label: Message }[];
  readonly presets: readonly { readonly name: string; readonly description: Message }[];
  /** The chat commands that guests can be given. */
  readonly chatCommands: readonly { readonly name: string; readonly group: CommandGroup }[];
  readonly effects: readonly Effect[];
  /** The draft to go on with: each step pinned to what it changes now, and none that changes nothing. */
  readonly draft: Draft;
  readonly refusals: readonly Refusal[];
  /** False when saving the draft would write nothing. */
  readonly changesAnything: boolean;
}

export interface Reason {
  readonly status: 'pass' | 'fail' | 'unknown' | 'info';
  readonly message: Message;
  readonly detail?: Message;
  /** In the saved config.yaml. */
  readonly line?: number;
  /** It comes from the draft. */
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
  /** "Why it is off". */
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
  /** Of the file that it was made on. */
  readonly revision: string;
  /** Of the text that a save would write. With the revision, it tells `saveOutcome` which save is meant. */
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
  /** The obstacle is that the plugin does not hold yet, so making the change by hand is no way out. */
  readonly awaitsPlugin: boolean;
  /** When each part takes effect, and what must be restarted. */
  readonly timing: readonly Message[];
}

export type SaveResult =
  /** `id` names it in the history, unless only the plugin's files changed. */
  | { readonly kind: 'saved'; readonly id?: string; readonly timing: readonly Message[] }
  | { readonly kind: 'unchanged' }
  | { readonly kind: 'changed-on-disk' }
  /** config.yaml is the whole old text. */
  | { readonly kind: 'refused'; readonly problem: ConfigProblem };
