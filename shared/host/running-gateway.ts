// Which Hermes processes serve a home, and what the gateway among them started with.
// A gateway in a container or in WSL cannot be seen from here, so its own records count without its process.
import * as z from 'zod/mini';
import type { HermesProcess, LoadedPlugin } from './processes';
import { entriesOf, isRecord, listOf, maybe, names } from './lenient';

/** A list of ids, a flag or a policy. Null where the plugin withheld it, because a secret had run into it. */
export type NotedValue = string | boolean | readonly string[] | null;

/** The access settings that the running gateway started with, as the plugin noted them. */
export interface GatewayNote {
  readonly variables: Readonly<Record<string, NotedValue>>;
  /** Those of config.yaml, by their dotted paths. */
  readonly settings: Readonly<Record<string, NotedValue>>;
  /** The names of the keys and addresses that it has, such as `HASS_TOKEN`. */
  readonly keysSet: readonly string[];
  /** Its PATH, which a service often sets otherwise than the user's shell does. */
  readonly path?: string;
}

export interface GatewayFacts {
  readonly running: boolean;
  /** Those that it has connected for this profile, or is connecting. */
  readonly platforms: readonly string[];
  readonly note?: GatewayNote;
  /** Its process cannot be seen from here, as in a container, so neither can its programs. */
  readonly isElsewhere?: true;
}

/** The Hermes that the Host runs in, and whether it was started in this home. */
export interface Backend {
  readonly pid: number;
  readonly isHome: boolean;
}

const GATEWAY_ENDED: readonly unknown[] = ['stopped', 'startup_failed'];
const PLATFORM_ENDED: readonly unknown[] = ['disconnected', 'disabled', 'fatal'];

const text = maybe(z.string());
const number = maybe(z.number());
/** `isSeen` is the Host's word that the process runs on this machine. */
const process = { pid: z.number(), isSeen: z.boolean() };
/** On Linux, a tick of the clock by which the plugin's process had started. */
const startedBy = maybe(z.object({ atMost: z.number() }));

const gatewayState = z.object({
  ...process,
  start_time: number,
  hasEnded: z.boolean(),
  gateway_state: text,
  served_profiles: names,
  platforms: entriesOf(maybe(z.object({ state: text, writer_pid: number, writer_start_time: number }))),
});
type GatewayState = z.output<typeof gatewayState>;

const notedValues = z.pipe(
  entriesOf(z.union([z.string(), z.boolean(), z.array(z.string()), z.null()])),
  z.transform((entries) => Object.fromEntries(entries)),
);

const recordsSchema = z.object({
  gateway: maybe(gatewayState),
  sharedGateway: maybe(gatewayState),
  loaded: listOf(
    z.object({
      ...process,
      format: z.literal(1),
      start_time: startedBy,
      version: text,
      customToolsets: maybe(z.pipe(z.custom(isRecord), entriesOf(names))),
      customToolsetsFail: maybe(z.literal(true)),
    }),
  ),
  gatewayNotes: listOf(
    z.object({
      ...process,
      format: z.literal(1),
      start_time: startedBy,
      version: text,
      variables: notedValues,
      settings: notedValues,
      keysSet: names,
      path: text,
    }),
  ),
});
type Records = z.output<typeof recordsSchema>;

/** A gateway that was killed still says that it runs. Its other files tell the Host that it `hasEnded`. */
function isRunning({ gateway_state: state, isSeen, hasEnded }: GatewayState): boolean {
  return !GATEWAY_ENDED.includes(state) && (isSeen || (state !== undefined && !hasEnded));
}

/** A profile has a gateway of its own, or is served by the default profile's, under keys like `work:telegram`. */
function gatewayServing({ gateway: own, sharedGateway: shared }: Records, profile = '') {
  if (own && isRunning(own)) return { ...own, kind: 'gateway' as const, prefix: '' };
  if (!shared || !isRunning(shared) || !shared.served_profiles.includes(profile)) return undefined;
  return { ...shared, kind: 'shared-gateway' as const, prefix: `${profile}:` };
}

/** Hermes keeps the entries that earlier gateways wrote, so only this one's count. */
function platformsOf({ pid, start_time, platforms }: GatewayState, prefix: string): string[] {
  return platforms
    .filter(([key, status]) => key.startsWith(prefix) && !PLATFORM_ENDED.includes(status?.state))
    .filter(([, status]) => (status?.writer_pid ?? pid) === pid)
    .filter(([, status]) => (status?.writer_start_time ?? start_time) === start_time)
    .map(([key]) => key.slice(prefix.length))
    .filter((key) => !key.includes(':'));
}

/** Hermes records the very tick at which its process started, and the plugin one by which it had started. */
export function startedAt(tick: number, startTime: unknown): boolean {
  if (isRecord(startTime) && typeof startTime.atMost === 'number') return tick <= startTime.atMost;
  return typeof startTime !== 'number' || tick === startTime;
}

/** A container gives its gateway the same pid at each start, so the time of the start must fit too. */
const wasLeftBy =
  (gateway: GatewayState) =>
  (record: Records['loaded' | 'gatewayNotes'][number]): boolean =>
    record.pid === gateway.pid &&
    (gateway.start_time === undefined || startedAt(gateway.start_time, record.start_time)) &&
    (record.isSeen || !gateway.isSeen);

function pluginIn({ version, customToolsets, customToolsetsFail }: Records['loaded'][number]): LoadedPlugin {
  return {
    version: version || undefined,
    customToolsets: customToolsets?.map(([name, toolsets]) => ({ name, toolsets })),
    customToolsetsFail,
  };
}

export function runningHermes(found: object, profile?: string, backend?: Backend) {
  const records = recordsSchema.parse(found);
  const gateway = gatewayServing(records, profile);
  // A later note with the same pid comes from another container that shares the home.
  const [note] = (gateway ? records.gatewayNotes.filter(wasLeftBy(gateway)) : []).toSorted(
    (a, b) => (a.start_time?.atMost ?? 0) - (b.start_time?.atMost ?? 0),
  );
  const processes: HermesProcess[] = [];
  if (gateway) {
    // A Hermes outside the gateway's container takes its record of loading for a leftover, and removes it.
    const record = records.loaded.find(wasLeftBy(gateway));
    processes.push({ kind: gateway.kind, plugin: record ? pluginIn(record) : note && { version: note.version } });
  }
  const ofBackend = records.loaded.find(({ pid, isSeen }) => isSeen && pid === backend?.pid);
  // The backend loads another profile's plugins only when that profile is first used.
  if (ofBackend || backend?.isHome) processes.push({ kind: 'backend', plugin: ofBackend && pluginIn(ofBackend) });

  const facts: GatewayFacts = {
    running: gateway !== undefined,
    platforms: gateway ? platformsOf(gateway, gateway.prefix) : [],
    ...(gateway?.isSeen === false && { isElsewhere: true }),
    ...(note && {
      note: { variables: note.variables, settings: note.settings, keysSet: note.keysSet, path: note.path },
    }),
  };
  const loaded = records.loaded.some(({ isSeen }) => isSeen) || processes.some(({ plugin }) => plugin);
  return { gateway: facts, processes, loaded };
}
