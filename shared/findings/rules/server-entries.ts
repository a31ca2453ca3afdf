import { isPending } from '../../catalog/migrations';
import { serverToolset } from '../../catalog/names';
import { getIn, isList, isMapping, isTruthy, mappingAt, type Mapping, type Path, type Value } from '../../config/data';
import { nameFilter } from '../../config/glob';
import { looseNames, switchIn } from '../../config/loose-values';
import { isToolSetting, PATHS } from '../../config/paths';
import { configVersion } from '../../config/settings';
import type { Intent } from '../../contract/intents';
import { say } from '../../messages';
import { pathsUnder, write, writeNames } from '../../plan/write';
import type { ResolvedConfig } from '../../resolve/installation';
import type { RunningServer } from '../../resolve/server-tools';
import { fixOf, removingKey } from '../fixes';
import { polarityOf, squashed, type Polarity } from '../loose';
import { dotted, type RawFinding, type Subject } from '../subject';

/** Findings about keys in an MCP server's entry that Hermes does not read, or cannot read. */

export const filterPath = (server: string, filter: string): Path => [...PATHS.servers, server, 'tools', filter];

export const withNoTools = (config: ResolvedConfig, server: string): ResolvedConfig =>
  write(write(config, filterPath(server, 'include'), undefined), filterPath(server, 'exclude'), ['*']);

/**
 * Lets only these tools of a server through. For none it excludes all, since an empty `include` lets every tool
 * through.
 */
export const withOnly = (config: ResolvedConfig, server: string, names: readonly string[]): ResolvedConfig =>
  names.length > 0 ? writeNames(config, filterPath(server, 'include'), names) : withNoTools(config, server);

/** Adds what an ignored key asks for to a server's real filter. The filter can only get narrower by that. */
function filtered(
  config: ResolvedConfig,
  server: RunningServer,
  polarity: Polarity,
  names: readonly string[],
): ResolvedConfig {
  const matches = nameFilter(names);
  if (polarity === 'never' && server.filter === 'exclude') {
    return writeNames(config, filterPath(server.name, 'exclude'), [...new Set([...server.exclude, ...names])]);
  }
  const isExcluded = nameFilter(server.exclude);
  const include =
    server.filter === 'include'
      ? (server.include ?? []).filter((name) => matches(name) === (polarity === 'only'))
      : names.filter((name) => !isExcluded(name));
  return withOnly(config, server.name, include);
}

const without = (config: ResolvedConfig, at: Path): ResolvedConfig =>
  isToolSetting(at) ? write(config, at, undefined) : config;

const idle = (config: ResolvedConfig, at: Path): RawFinding => ({
  code: 'idle-key',
  severity: 'note',
  at,
  message: say('finding.idle-key', { setting: dotted(at) }),
  fix: () => removingKey(config, at),
});

function deadSwitch(config: ResolvedConfig, { name, enabled }: RunningServer, at: Path, meansOff: boolean): RawFinding {
  if (!meansOff || !enabled) return idle(config, at);
  const block: Intent = { kind: 'everywhere', target: { kind: 'toolset', name: serverToolset(name) }, to: 'blocked' };
  const message = say('finding.dead-key.server-switch', { setting: dotted(at), name });
  const fix = () => fixOf(say('fix.turn-off', { name }), config, without(config, at), block);
  if (
    at.at(-1) === 'disabled' &&
    at.length === 3 &&
    isPending(config.catalog, configVersion(config.data), 'serversOff')
  )
    return {
      code: 'pending-migration',
      severity: 'warning',
      at,
      message: say('finding.pending-migration.server', { server: name }),
      fix,
    };
  return { code: 'dead-key', severity: 'warning', at, message, fix };
}

function deadFilter(
  config: ResolvedConfig,
  server: RunningServer,
  at: Path,
  polarity: Polarity,
  names: readonly string[],
): RawFinding {
  const isMet =
    polarity === 'only'
      ? server.filter === 'include' && server.include?.every(nameFilter(names))
      : server.filter === 'include'
        ? !server.include?.some(nameFilter(names))
        : names.every(nameFilter(server.exclude));
  if (names.length === 0 || isMet || !server.enabled) return idle(config, at);
  const meant = polarity === 'only' ? 'tools.include' : 'tools.exclude';
  const message = say('finding.dead-key.server-filter', { setting: dotted(at), name: server.name, meant });
  const fix = () =>
    fixOf(say('fix.move', { name: meant }), config, filtered(without(config, at), server, polarity, names));
  // A fix carries the key's names to the window, so it is offered only for a tool setting, which holds no secret.
  return { code: 'dead-key', severity: 'warning', at, message, fix: isToolSetting(at) ? fix : undefined };
}

function deadKey(config: ResolvedConfig, server: RunningServer, at: Path, value: Value): RawFinding | undefined {
  const key = at.at(-1) ?? '';
  const inFilters = at.length > 3;
  const polarity = polarityOf(key, true);
  const state = isMapping(value) && !inFilters ? undefined : switchIn(value);
  if (polarity && state !== undefined) return deadSwitch(config, server, at, state === (polarity === 'never'));
  if (polarity) return deadFilter(config, server, at, polarity, looseNames(value));
  if (inFilters) return state === false ? deadFilter(config, server, at, 'never', [key]) : undefined;
  if (!/^(?:(?:allowed|enabled|only)?platforms?)$/u.test(squashed(key)) || !server.enabled) return undefined;
  const message = say('finding.dead-key.server-platforms', { setting: dotted(at), name: server.name });
  return { code: 'dead-key', severity: 'warning', at, message };
}

function* misshapenKeys(config: ResolvedConfig, server: RunningServer, entry: Mapping): Iterable<RawFinding> {
  const { name } = server;
  const place = { code: 'server-misshapen', severity: 'error' } as const;
  const enabledAt = [...PATHS.servers, name, 'enabled'];
  if (switchIn(entry.get('enabled')) === false) {
    yield { ...deadSwitch(config, server, enabledAt, true), ...place, message: say('finding.server-switch', { name }) };
  }
  const tools = entry.get('tools') ?? null;
  if (tools === null || isMapping(tools)) return;
  const at = [...PATHS.servers, name, 'tools'];
  const names = switchIn(tools) === false ? [] : looseNames(tools);
  const cleared = () => write(config, at, undefined);
  const meansAll = switchIn(tools) === true || (!isList(tools) && names[0] === 'all');
  yield {
    ...place,
    at,
    message: say(isTruthy(tools) ? 'finding.server-tools' : 'finding.server-tools.empty', { name }),
    fix: () => fixOf(say('fix.make-filter'), config, meansAll ? cleared() : filtered(cleared(), server, 'only', names)),
  };
}

const READ_KEYS = ['enabled', 'tools'];
const FILTER_SECTION = /^(?:tool|(?:tools?)?filters?)$/u;
const READ_FILTERS = ['include', 'exclude', 'resources', 'prompts'];

export function* serverEntries({ config }: Subject): Iterable<RawFinding> {
  for (const [name, entry] of mappingAt(config.data, PATHS.servers)) {
    const at = [...PATHS.servers, name];
    const server = config.registry.servers.get(name);
    if (!server || !isMapping(entry)) {
      const message = say('finding.server-entry', { name });
      if (entry !== null) yield { code: 'server-misshapen', severity: 'warning', at, message };
      continue;
    }
    if (server.enabled) yield* misshapenKeys(config, server, entry);
    const keysUnder = (path: Path, read: readonly string[] = []): Path[] =>
      pathsUnder(config.data, path).filter((each) => !read.includes(each.at(-1) ?? ''));
    const keys = [
      ...keysUnder(at, READ_KEYS).flatMap((path) =>
        FILTER_SECTION.test(squashed(path.at(-1) ?? '')) ? keysUnder(path) : [path],
      ),
      ...keysUnder([...at, 'tools'], READ_FILTERS),
    ];
    yield* keys.flatMap((path) => deadKey(config, server, path, getIn(config.data, path) ?? null) ?? []);
  }
}
