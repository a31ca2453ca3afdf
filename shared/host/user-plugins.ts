/** A folder with a manifest in the home's `plugins`. Nothing of it is run. */
export interface FoundPlugin {
  /** `garden`, or `category/garden`. */
  readonly folder: string;
  /** The text of its plugin.yaml. Empty for a portable plugin, which has no Python. */
  readonly manifest: string;
  /** The names that its code spells out, as `toolset="…"` or by position. A hint only: no manifest field has them. */
  readonly toolsets: readonly string[];
  /** Changes when its code does. */
  readonly stamp: string;
}
