import * as z from 'zod/mini';
import { chatsIn } from './chats';
import {
  DEFAULT_PROFILE,
  type CronJob,
  type HermesProcess,
  type HomeFacts,
  type Place,
  type PluginFiles,
} from './host';
import { entriesOf, isRecord, listOf, maybe, names } from './lenient';
import { UNREADABLE, type RECORDS } from './records';
import { requestsIn, type Stamps } from './requests';
import { cachedTools } from './server-tools';

/** What a Host finds in a home, before anything is made of it. */
export interface FoundHome extends Pick<HomeFacts, 'installation' | 'overlay' | 'userPlugins'> {
  readonly plugin: Pick<PluginFiles, 'state' | 'version' | 'folder'>;
  readonly records: Partial<Record<keyof typeof RECORDS, unknown>>;
  readonly stamps?: Stamps;
  /** The home's process ids are another system's, so no record that depends on one was read. */
  readonly hasForeignProcesses?: boolean;
  /** The Hermes that the Host runs in, and whether it was started in this home. */
  readonly backend?: { readonly pid: number; readonly isHome: boolean };
}

const GATEWAY_ENDED: readonly unknown[] = ['stopped', 'startup_failed'];
const PLATFORM_ENDED: readonly unknown[] = ['disconnected', 'disabled', 'fatal'];

const text = maybe(z.string());
const flag = maybe(z.boolean());
const anyId = maybe(z.pipe(z.union([z.string(), z.number()]), z.transform(String)));
const gateway = z
  .object({
    pid: z.number(),
    gateway_state: text,
    served_profiles: names,
    platforms: entriesOf(maybe(z.object({ state: text }))),
  })
  .check(z.refine(({ gateway_state }) => !GATEWAY_ENDED.includes(gateway_state)));
const jobs = listOf(
  z.object({
    id: anyId,
    name: text,
    enabled: flag,
    origin: maybe(z.object({ platform: z.string(), chat_id: anyId })),
    enabled_toolsets: maybe(z.pipe(z.array(z.unknown()), names)),
  }),
);
const route = z.object({
  toolsets: names,
  secret: maybe(z.enum(['set', 'open', 'blank'])),
  enabled: flag,
  profile: text,
  deliver_only: flag,
});

const recordsSchema = z.object({
  pluginKeys: maybe(z.object({ toolset_keys: names, portable_mcp: names })),
  gateway: maybe(gateway),
  sharedGateway: maybe(gateway),
  cronJobs: z.pipe(
    z.transform((file) => (isRecord(file) ? file.jobs : file)),
    jobs,
  ),
  jobLimits: listOf(z.object({ format: z.literal(1), job: z.string(), columns: names })),
  webhookRoutes: entriesOf(route),
  sharedRoutes: entriesOf(route),
  loaded: listOf(
    z.object({
      format: z.literal(1),
      pid: z.number(),
      version: text,
      customToolsets: maybe(z.pipe(z.custom(isRecord), entriesOf(names))),
      customToolsetsFail: maybe(z.literal(true)),
    }),
  ),
});
type Records = z.output<typeof recordsSchema>;

/** A profile has a gateway of its own, or is served by the default profile's, under keys like `work:telegram`. */
function gatewayOf({ gateway: own, sharedGateway: shared }: Records, profile = '') {
  if (own) return { ...own, kind: 'gateway' as const, prefix: '' };
  if (!shared?.served_profiles.includes(profile)) return undefined;
  return { ...shared, kind: 'shared-gateway' as const, prefix: `${profile}:` };
}

function processOf({ loaded }: Records, kind: HermesProcess['kind'], pid: number): HermesProcess {
  const record = loaded.find((each) => each.pid === pid);
  const customToolsets = record?.customToolsets?.map(([name, toolsets]) => ({ name, toolsets }));
  const customToolsetsFail = record?.customToolsetsFail;
  return { kind, plugin: record && { version: record.version || undefined, customToolsets, customToolsetsFail } };
}

function jobsOf({ cronJobs, jobLimits }: Records): CronJob[] {
  const makers = new Map(jobLimits.map(({ job, columns }) => [job, columns]));
  return cronJobs.map(({ name, id = name ?? '', enabled, origin, enabled_toolsets: toolsets }) => ({
    id,
    name: name || undefined,
    toolsets: toolsets ?? [],
    ...(toolsets?.length === 0 && { hasEmptyList: true }),
    isPaused: enabled === false,
    origin: origin && { platform: origin.platform, chat: origin.chat_id },
    inherits: makers.get(id),
  }));
}

export function homeFacts(
  { records: found, backend, plugin, stamps, hasForeignProcesses, ...rest }: FoundHome,
  { profile }: Place,
): HomeFacts {
  const records = recordsSchema.parse({ cronJobs: [], ...found });
  const serving = gatewayOf(records, profile);
  const platforms = serving?.platforms
    .filter(([key, status]) => key.startsWith(serving.prefix) && !PLATFORM_ENDED.includes(status?.state))
    .map(([key]) => key.slice(serving.prefix.length));
  const processes = serving ? [processOf(records, serving.kind, serving.pid)] : [];
  const own = backend && processOf(records, 'backend', backend.pid);
  // The backend loads another profile's plugins only when that profile is first used.
  if (own && (backend.isHome || own.plugin)) processes.push(own);
  const unreadable = (['chats', 'cronJobs', 'webhookRoutes'] as const).filter((name) => found[name] === UNREADABLE);
  const handedRoutes = records.sharedRoutes.flatMap(([name, { toolsets, profile: serving = DEFAULT_PROFILE }]) =>
    serving !== DEFAULT_PROFILE && serving.trim() === profile ? { name, toolsets } : [],
  );
  return {
    ...rest,
    ...(isRecord(found.mcpCache) ? cachedTools(found.mcpCache) : { mcpTools: [] }),
    plugin: { ...plugin, loaded: records.loaded.length > 0, processes },
    pluginToolsets: records.pluginKeys?.toolset_keys ?? [],
    pluginServers: records.pluginKeys?.portable_mcp ?? [],
    gateway: {
      running: hasForeignProcesses ? undefined : serving !== undefined,
      platforms: platforms?.filter((key) => !key.includes(':')) ?? [],
    },
    chats: chatsIn(found.chats),
    cronJobs: jobsOf(records),
    webhookRoutes: records.webhookRoutes.map(([name, { enabled, deliver_only, ...gate }]) => ({
      name,
      ...gate,
      isIdle: enabled === false || deliver_only,
    })),
    ...(handedRoutes.length > 0 && { handedRoutes }),
    ...(unreadable.length > 0 && { unreadable }),
    envStamp: stamps?.['.env'],
    ...requestsIn(found, stamps),
  };
}
