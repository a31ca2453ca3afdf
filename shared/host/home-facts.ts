import * as z from 'zod/mini';
import { chatsIn } from './chats';
import { secretStateOf } from './gate-files';
import { DEFAULT_PROFILE, type CronJob, type HomeFacts, type Place, type PluginFiles } from './host';
import { anyId, entriesOf, isFilled, isRecord, listOf, maybe, names } from './lenient';
import { jobNote, jobOrigin, limitsOfJob } from './makers';
import { UNREADABLE, type RECORDS } from './records';
import { requestsIn, type Stamps } from './requests';
import { runningHermes, type Backend } from './running-gateway';
import { cachedTools } from './server-tools';

/** What the Host finds in a home. The `records` are whole files, which `homeFacts` strips of their secrets. */
export interface FoundHome extends Pick<HomeFacts, 'installation' | 'overlay' | 'userPlugins'> {
  readonly plugin: Pick<PluginFiles, 'state' | 'version' | 'folder' | 'lacksHook'>;
  readonly records: Partial<Record<keyof typeof RECORDS, unknown>>;
  readonly stamps?: Stamps;
  readonly backend?: Backend;
}

const text = maybe(z.string());
const flag = maybe(z.boolean());
const jobs = listOf(
  z.object({
    id: anyId,
    name: text,
    prompt: text,
    enabled: flag,
    origin: maybe(jobOrigin),
    enabled_toolsets: maybe(z.pipe(z.array(z.unknown()), names)),
    no_agent: flag,
    script: isFilled,
    monitor_script: isFilled,
  }),
);
const route = z.object({
  toolsets: names,
  secret: z.optional(z.pipe(z.unknown(), z.transform(secretStateOf))),
  enabled: flag,
  profile: text,
  deliver_only: flag,
});

const recordsSchema = z.object({
  pluginKeys: maybe(z.object({ toolset_keys: names, portable_mcp: names })),
  cronJobs: z.pipe(
    z.transform((file) => (isRecord(file) ? file.jobs : file)),
    jobs,
  ),
  jobLimits: listOf(jobNote),
  webhookRoutes: entriesOf(route),
  sharedRoutes: entriesOf(route),
});
type Records = z.output<typeof recordsSchema>;

/** Hermes names a job by this many characters of its prompt, less a last space. The prompt may have changed since. */
const PROMPT_CUT = 50;

/** A name that Hermes cut from the job's prompt is left out, because a prompt may hold a secret. */
function ownName({ name, prompt }: Records['cronJobs'][number]): string | undefined {
  const isCut = name === prompt?.trim() || [PROMPT_CUT - 1, PROMPT_CUT].includes(Array.from(name ?? '').length);
  return isCut ? undefined : name;
}

function jobsOf({ cronJobs, jobLimits }: Records, chats: HomeFacts['chats']): CronJob[] {
  const notes = new Map(jobLimits.map((note) => [note.job, note]));
  const named = cronJobs.map((job) => ({ ...job, name: ownName(job) }));
  return named.map(({ name, id = name ?? '', enabled, origin, enabled_toolsets: toolsets, ...runs }) => ({
    id,
    name: name || undefined,
    toolsets: toolsets ?? [],
    ...(toolsets?.length === 0 && { hasEmptyList: true }),
    isPaused: enabled === false,
    ...((runs.script || runs.monitor_script) && { hasScript: true }),
    ...(runs.no_agent && { hasNoAgent: true }),
    origin: origin && { platform: origin.platform, chat: origin.chat_id },
    ...limitsOfJob(notes.get(id), origin, chats),
  }));
}

export function homeFacts(
  { records: found, backend, plugin, stamps, ...rest }: FoundHome,
  { profile }: Place,
): HomeFacts {
  const records = recordsSchema.parse({ cronJobs: [], ...found });
  const { gateway, processes, loaded } = runningHermes(found, profile, backend);
  const chats = chatsIn(found.chats);
  const unreadable = (['chats', 'cronJobs', 'webhookRoutes'] as const).filter((name) => found[name] === UNREADABLE);
  const handedRoutes = records.sharedRoutes.flatMap(([name, { toolsets, profile: serving = DEFAULT_PROFILE }]) =>
    serving !== DEFAULT_PROFILE && serving.trim() === profile ? { name, toolsets } : [],
  );
  return {
    ...rest,
    ...(isRecord(found.mcpCache) ? cachedTools(found.mcpCache) : { mcpTools: [] }),
    plugin: { ...plugin, loaded, processes },
    pluginToolsets: records.pluginKeys?.toolset_keys ?? [],
    pluginServers: records.pluginKeys?.portable_mcp ?? [],
    gateway,
    chats,
    cronJobs: jobsOf(records, chats),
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
