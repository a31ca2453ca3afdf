import { NONE, type ToolSet } from './tool-set';

/** An enabled plugin whose tools the installed Hermes has not named, so that only its files tell of them. */
export interface UnaskedPlugin {
  readonly name: string;
  /** The tools that its manifest promises. */
  readonly tools: readonly string[];
  /** The toolsets that its code seems to register tools in. */
  readonly toolsets: readonly string[];
  readonly hasComputedToolset?: boolean;
  /** Hermes was asked, and the plugin did not load then or lacked some of its tools. */
  readonly hasFailed?: boolean;
}

/** A row of such a plugin. It is unknown in every column. */
export interface UnaskedRow extends Pick<UnaskedPlugin, 'tools' | 'hasFailed'> {
  readonly name: string;
  readonly plugin: string;
  /** The row's name is that of a toolset, so a denial by that name holds. */
  readonly isToolset: boolean;
  /** The plugin has a toolset whose name no file gives. */
  readonly hasUnnamedToolset?: boolean;
}

export interface Unasked {
  readonly plugins: readonly UnaskedPlugin[];
  readonly rows: readonly UnaskedRow[];
  /** The tools of these rows. No list is known to keep them out, so they count as selected everywhere. */
  readonly tools: ToolSet;
  /** The stand-ins of the rows that are no toolset, which no denial is known to reach either. */
  readonly nameless: ToolSet;
}

export const NOTHING_UNASKED: Unasked = { plugins: [], rows: [], tools: NONE, nameless: NONE };
