/** A folder with a manifest in the home's `plugins`. Nothing of it is run. */
export interface FoundPlugin {
  /** `garden`, or `category/garden`. */
  readonly folder: string;
  /** The text of its plugin.yaml. Empty for a portable plugin, which has no Python. */
  readonly manifest: string;
  /** The toolsets that its code names with a whole literal. A hint only: no manifest field has them. */
  readonly toolsets: readonly string[];
  /** Its code also computes the name of a toolset, so `toolsets` is not all of them. */
  readonly hasComputedToolset?: boolean;
  /** The chat platforms that its code registers by a literal name, if any. */
  readonly platforms?: readonly string[];
  /** Changes when its code does. */
  readonly stamp: string;
}
