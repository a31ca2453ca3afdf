// The JSON files of a home that a Host reads, and all that it may pass on of them. The panel's router has a copy of
// its own, so no page can ask it for more.

/**
 * `value` keeps a text, number or flag; `filled` tells only whether a text is not blank, and `size` only the bytes of
 * its JSON; `secret` tells only its `SecretState`; `title` keeps a job's name, unless Hermes cut it
 * from the prompt, which may hold a secret. An object keeps the keys that it names, with `*` for any.
 * Of a list, each item is kept in that way.
 */
export type Shape = 'value' | 'filled' | 'secret' | 'title' | 'size' | { readonly [key: string]: Shape };

export interface RecordRule {
  /** Relative to the home. A final `/` stands for a list of the files in that folder. */
  readonly file: string;
  readonly keep: Shape;
  /** In the default profile's home instead. */
  readonly root?: boolean;
  /** It is about one process. The Host adds `isSeen` and, for a gateway, `hasEnded`. */
  readonly about?: 'process' | 'gateway';
}

const values = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, 'value' as const]));

export const TOOL = {
  name: 'value',
  description: 'size',
  inputSchema: 'size',
  annotations: values('readOnlyHint'),
} as const;
const UTILITY = { schema: { name: 'value', description: 'size', parameters: 'size' } } as const;
const JOB = {
  ...values('id', 'enabled', 'enabled_toolsets', 'no_agent'),
  script: 'filled',
  monitor_script: 'filled',
  name: 'title',
  origin: values('platform', 'chat_id', 'thread_id', 'user_id'),
} as const;
const ROUTE = { ...values('toolsets', 'enabled', 'profile', 'deliver_only'), secret: 'secret' } as const;
const GATEWAY = {
  ...values('pid', 'start_time', 'gateway_state', 'served_profiles'),
  platforms: { '*': values('state', 'writer_pid', 'writer_start_time') },
};
const LOADED = {
  ...values('format', 'pid', 'version', 'customToolsetsFail'),
  start_time: values('atMost'),
  customToolsets: values('*'),
};
const GATEWAY_NOTE = {
  ...values('format', 'pid', 'version'),
  start_time: values('atMost'),
  variables: values('*'),
  settings: values('*'),
};
const REQUEST = {
  ...values('format', 'column', 'at', 'hermes', 'whole', 'bridgeBytes'),
  stamps: values('*'),
  tools: values('name', 'toolset', 'source', 'bytes', 'deferred', 'withheld'),
};
const CARRIED = {
  format: 'value',
  stamps: values('*'),
  columns: values('column', 'at', 'unexpected', 'lacking'),
} as const;

/** Stands for a record whose file is there and cannot be read. */
export const UNREADABLE = false;

export const RECORDS = {
  mcpCache: { file: 'cache/mcp_schema_cache.json', keep: { '*': { tools: TOOL, utility_tools: UTILITY } } },
  pluginKeys: { file: 'cache/plugin_toolset_keys.json', keep: values('toolset_keys', 'portable_mcp') },
  gateway: { file: 'gateway_state.json', keep: GATEWAY, about: 'gateway' },
  sharedGateway: { file: 'gateway_state.json', keep: GATEWAY, about: 'gateway', root: true },
  cronJobs: { file: 'cron/jobs.json', keep: { ...JOB, jobs: JOB } },
  webhookRoutes: { file: 'webhook_subscriptions.json', keep: { '*': ROUTE } },
  sharedRoutes: { file: 'webhook_subscriptions.json', keep: { '*': values('toolsets', 'profile') }, root: true },
  chats: { file: 'channel_directory.json', keep: { platforms: { '*': values('id', 'name', 'type', 'thread_id') } } },
  jobLimits: { file: 'toolboard/jobs/', keep: { ...values('format', 'job', 'columns'), maker: { '*': 'value' } } },
  loaded: { file: 'toolboard/loaded/', keep: LOADED, about: 'process' },
  gatewayNotes: { file: 'toolboard/gateways/', keep: GATEWAY_NOTE, about: 'process' },
  requests: { file: 'toolboard/requests/', keep: REQUEST },
  carried: { file: 'toolboard/carried.json', keep: CARRIED },
} satisfies Record<string, RecordRule>;

const TOKENS = { access_token: 'filled', refresh_token: 'filled' } as const;
const LOGINS = { '*': { ...TOKENS, tokens: TOKENS, expires_at: 'value' } } as const;

/** Of auth.json. */
export const AUTH: Shape = { providers: LOGINS, credential_pool: LOGINS };

/** Of one server in the MCP cache, and only when the user opens them: a description may hold a secret. */
export const DESCRIPTIONS: Shape = { tools: values('name', 'description') };
