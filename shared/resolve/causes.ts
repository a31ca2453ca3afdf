// The causes that a resolution carries: what turns a name on, and what takes tools away.
import type { Path } from '../config/data';
import type { ToolSet } from './tool-set';

/** Why a name is on. */
export type Origin =
  | { readonly rule: 'listed' }
  /** The tools of other names in the list, or of the default bundle, imply it. */
  | { readonly rule: 'implied'; readonly by: string }
  | { readonly rule: 'credential' | 'recently-shipped' | 'comes-back' | 'plugin-default' }
  | { readonly rule: 'context-engine' | 'every-server' | 'kanban-opt-in' }
  /** `coding-focus`: the name is on only in a code workspace. `migration`: only once Hermes has updated the file. */
  | { readonly rule: 'coding-focus' | 'migration' }
  /** The column adds it, whatever the list says. */
  | { readonly rule: 'built-in' }
  /** The list turns no name on, so TUI and Desktop fall back on every tool. */
  | { readonly rule: 'empty-list' };

export type Names = ReadonlyMap<string, Origin>;

/** A name whose tools Hermes takes away from a column after it has read the list. */
export interface Subtraction {
  readonly rule: 'disabled' | 'cron' | 'other-column' | 'child';
  readonly name: string;
  readonly tools: ToolSet;
}

/** One name in a `deny` limit, with the tools that it stands for. */
export interface Denial {
  /** A limit of any kind that has the wrong shape makes the plugin withhold every tool. */
  readonly kind: 'tool' | 'toolset' | 'malformed';
  readonly name: string;
  readonly path: Path;
  readonly everywhere: boolean;
  readonly tools: ToolSet;
  /** The tools of a denied toolset that `kept_tools` leaves on. They are not in `tools`. */
  readonly kept: ToolSet;
}

/** Under a lock, the plugin lets these tools through and no others. */
export interface Lock {
  /** A column's key, or `all`. */
  readonly key: string;
  readonly path: Path;
  readonly names: readonly string[];
  /** Rows that it keeps whole. */
  readonly rows: readonly string[];
  readonly tools: ToolSet;
  readonly lockedOut: ToolSet;
}

type ListRule =
  | 'no-mcp'
  | 'shadowed'
  | 'other-servers'
  | 'waits-for-credential'
  | 'not-listed'
  | 'default-off'
  | 'not-in-default'
  | 'own-list-lacks'
  | 'no-agent';

/** One thing that keeps tools off in a column: in its list, in a setting for all platforms, or only here. */
export type Obstacle = {
  readonly tools: ToolSet;
  /** The toolset, server or entry concerned. */
  readonly name: string;
  readonly setting?: Path;
  /** The name in the list at that setting. */
  readonly item?: string;
} & (
  | {
      readonly stage: 'list';
      readonly rule: ListRule;
      readonly hint?: 'dormant-bundle' | 'tool-in-list' | 'not-a-list';
    }
  /** `isIgnored`: this column gets the tools all the same. */
  | {
      readonly stage: 'everywhere';
      readonly rule: 'server-disabled' | 'filtered' | 'disabled';
      readonly isIgnored?: boolean;
    }
  | { readonly stage: 'everywhere' | 'here'; readonly rule: 'denied' | 'denied-everywhere' | 'malformed' }
  | { readonly stage: 'here'; readonly rule: 'kanban-off' | 'locked' | 'locked-everywhere' }
  /** Hermes takes these tools away by itself, with no setting behind it. */
  | { readonly stage: 'hermes'; readonly rule: 'child' | 'cron' | 'other-column' | 'answered' }
);
