/** A name with a list of toolsets of its own: a custom toolset or a webhook route. */
export interface OwnToolsets {
  readonly name: string;
  readonly toolsets: readonly string[];
}

/** The plugin as one process loaded it. */
export interface LoadedPlugin {
  readonly version?: string;
  /** The custom toolsets that the plugin registered as it loaded. Its first release does not record them. */
  readonly customToolsets?: readonly OwnToolsets[];
  /** Hermes gave the plugin no way to register custom toolsets. */
  readonly customToolsetsFail?: boolean;
}

export interface HermesProcess {
  /** A shared gateway is the default profile's, serving this one too. The backend is the side panel's. */
  readonly kind: 'gateway' | 'shared-gateway' | 'backend';
  /** Absent if it has not loaded this home's plugin. */
  readonly plugin?: LoadedPlugin;
}
