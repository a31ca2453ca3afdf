// The JSON files of a home that the Host reads. They may hold secrets, so only what their schemas name is passed on.

export interface RecordRule {
  /** Relative to the home. A final `/` stands for a list of the files in that folder. */
  readonly file: string;
  /** In the default profile's home instead. */
  readonly root?: boolean;
  /** It is about one process. The Host adds `isSeen` and, for a gateway, `hasEnded`. */
  readonly about?: 'process' | 'gateway';
}

/** Stands for a record whose file is there and cannot be read. */
export const UNREADABLE = false;

export const RECORDS = {
  mcpCache: { file: 'cache/mcp_schema_cache.json' },
  pluginKeys: { file: 'cache/plugin_toolset_keys.json' },
  gateway: { file: 'gateway_state.json', about: 'gateway' },
  sharedGateway: { file: 'gateway_state.json', about: 'gateway', root: true },
  cronJobs: { file: 'cron/jobs.json' },
  webhookRoutes: { file: 'webhook_subscriptions.json' },
  sharedRoutes: { file: 'webhook_subscriptions.json', root: true },
  chats: { file: 'channel_directory.json' },
  jobLimits: { file: 'toolboard/jobs/' },
  loaded: { file: 'toolboard/loaded/', about: 'process' },
  gatewayNotes: { file: 'toolboard/gateways/', about: 'process' },
  requests: { file: 'toolboard/requests/' },
  carried: { file: 'toolboard/carried.json' },
} satisfies Record<string, RecordRule>;
