import { join } from 'node:path';
import type { HomeFacts, OwnToolsets, ToolDescription } from '../../../shared/host/host';
import { readOverlay } from '../config/managed';
import { asList, asNames, asRecord, asText, peekJson } from '../disk/peek';
import { isRunning } from '../disk/processes';
import { findInstallation } from '../hermes/installation';
import type { Location } from '../locate';
import { readPluginFiles, type Gateway } from '../plugin/files';
import { readCachedDescriptions, readMcpCache } from './mcp-cache';

/** Hermes' records, relative to a home. */
export const RECORDS = {
  mcpCache: 'cache/mcp_schema_cache.json',
  pluginKeys: 'cache/plugin_toolset_keys.json',
  gateway: 'gateway_state.json',
  cronJobs: 'cron/jobs.json',
  webhookRoutes: 'webhook_subscriptions.json',
} as const;

const GATEWAY_ENDED: readonly unknown[] = ['stopped', 'startup_failed'];
const PLATFORM_ENDED: readonly unknown[] = ['disconnected', 'disabled', 'fatal'];

export function readHome(location: Location, pluginSource: string, env: NodeJS.ProcessEnv): HomeFacts {
  const { home } = location;
  const read = (name: string) => home && peekJson(join(home, name));
  const found = findInstallation(location, env);
  const pluginKeys = asRecord(read(RECORDS.pluginKeys));
  const gateway = findGateway(location);
  return {
    plugin: readPluginFiles(location, pluginSource, gateway),
    installation: found && { folder: found.folder, version: found.version, configVersion: found.configVersion },
    overlay: readOverlay(location, env),
    ...(home ? readMcpCache(join(home, RECORDS.mcpCache)) : { mcpTools: [] }),
    pluginToolsets: asNames(pluginKeys.toolset_keys),
    pluginServers: asNames(pluginKeys.portable_mcp),
    gateway: { running: gateway !== undefined, platforms: gateway?.platforms ?? [] },
    cronJobs: parseCronJobs(read(RECORDS.cronJobs)),
    webhookRoutes: Object.entries(asRecord(read(RECORDS.webhookRoutes))).flatMap(([name, route]) =>
      ownToolsets(name, asRecord(route).toolsets),
    ),
  };
}

export const readDescriptions = ({ home }: Location, server: string): ToolDescription[] =>
  home ? readCachedDescriptions(join(home, RECORDS.mcpCache), server) : [];

/** A profile has a gateway of its own, or is served by the default profile's, under keys like `work:telegram`. */
function findGateway({ home, root, profile }: Location): (Gateway & { platforms: string[] }) | undefined {
  const own = liveGateway(home);
  if (own) return { kind: 'gateway', pid: own.pid, platforms: platformsOf(own, '') };
  const shared = liveGateway(root);
  return shared && profile && asNames(shared.served_profiles).includes(profile)
    ? { kind: 'shared-gateway', pid: shared.pid, platforms: platformsOf(shared, `${profile}:`) }
    : undefined;
}

function liveGateway(home: string | undefined) {
  const state = asRecord(home && peekJson(join(home, RECORDS.gateway)));
  return !GATEWAY_ENDED.includes(state.gateway_state) && isRunning(state.pid, state.start_time) ? state : undefined;
}

const platformsOf = (gateway: Readonly<Record<string, unknown>>, prefix: string) =>
  Object.entries(asRecord(gateway.platforms))
    .filter(([key, status]) => key.startsWith(prefix) && !PLATFORM_ENDED.includes(asRecord(status).state))
    .map(([key]) => key.slice(prefix.length))
    .filter((key) => !key.includes(':'));

const parseCronJobs = (file: unknown) =>
  asList(asRecord(file).jobs ?? file)
    .map(asRecord)
    .filter((job) => job.enabled !== false)
    .flatMap((job) => ownToolsets(asText(job.name) ?? asText(job.id), job.enabled_toolsets));

function ownToolsets(name: string | undefined, list: unknown): OwnToolsets[] {
  const toolsets = asNames(list);
  return name !== undefined && toolsets.length > 0 ? [{ name, toolsets }] : [];
}
