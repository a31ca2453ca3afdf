import type { Catalog } from '../catalog/catalog';
import type { Mapping, Path } from '../config/data';
import type { KnownChat } from '../host/chats';
import type { Denial, Names } from './causes';
import type { Correction, Corrections } from './corrections';
import type { Inventory } from './inventory';
import type { Outside } from './outside';
import type { Columns } from './parts';
import type { Registry } from './registry';
import type { Resolution } from './resolution';
import type { Credentials } from './sources';
import type { ToolSet } from './tool-set';

/** What a save can change: the config's data, and whether the plugin's files are in the home. */
export interface State {
  readonly data: Mapping;
  readonly pluginInstalled: boolean;
}

/** One version of the config, saved or drafted, as Hermes reads it. Each column is resolved when it is first needed. */
export interface ResolvedConfig extends Installation {
  readonly state: State;
  /** With the managed overlay. */
  readonly data: Mapping;
  readonly pluginActive: boolean;
  readonly registry: Registry;
  readonly disabled: readonly string[];
  readonly disabledTools: ToolSet;
  /** Undefined while the platform has no saved list. */
  listOf(key: string): readonly string[] | undefined;
  namesOn(key: string): Names;
  /** The keys of the parts that have denials or a lock. */
  readonly parts: readonly string[];
  denialsUnder(key: string): readonly Denial[];
  on(column: string): Resolution;
  /** The config for data that differs from this one's at `path` alone. Columns that do not read it are shared. */
  edited(data: Mapping, path: Path): ResolvedConfig;
}

/** What can be replaced in an installation without building it again, since the tools and columns stay the same. */
export interface Amendments extends Corrections {
  readonly credentials: Credentials;
}

/** Everything about a home that no draft can change: the catalog, the columns and every possible tool. */
export interface Installation extends Columns, Amendments {
  readonly catalog: Catalog;
  readonly inventory: Inventory;
  readonly overlay: Mapping;
  readonly outside: Outside;
  /** The chats that Hermes lists. */
  readonly chats: readonly KnownChat[];
  /** The platforms' keys. */
  readonly platforms: readonly string[];
  /** The keys in `platform_toolsets` that the platforms read. */
  readonly listKeys: readonly string[];
  readonly pluginToolsets: readonly string[];
  /** Plugin toolsets that only `known_plugin_toolsets` remembers: their plugins may be gone. */
  readonly formerPluginToolsets: readonly string[];
  readonly builtInBundles: ReadonlySet<string>;
  /** Toolsets that Hermes' picker cannot switch. Hermes adds them to every list whose platform has them by default. */
  readonly unpickable: readonly string[];
  readonly onePlatformToolsets: readonly { readonly name: string; readonly onlyOn: readonly string[] }[];
  /** The platforms that read a list. */
  readersOf(listKey: string): readonly string[];
  correctionOn(column: string): Correction;
  configOf(state: State): ResolvedConfig;
  amended(changes: Partial<Amendments>): Installation;
  /** As Hermes is outside a code workspace, where the platforms' lists count in spite of `agent.coding_context`. */
  withoutCodingFocus(): Installation;
}

/**
 * The columns that can have tools of their own in any of these configs. Every other part has the same tools as its
 * platform.
 */
export const distinctColumns = (first: ResolvedConfig, ...rest: ResolvedConfig[]): string[] => [
  ...new Set([...first.platforms, ...[first, ...rest].flatMap(({ parts }) => parts), ...first.ownRuns]),
];
