import { hasRule } from '../../catalog/catalog';
import { nameLabels, labelOfKey } from '../../catalog/labels';
import { NO_MCP, serverToolset, WILDCARDS } from '../../catalog/names';
import { PATHS } from '../../config/paths';
import { say, type MessageId } from '../../messages';
import type { ResolvedConfig } from '../../resolve/installation';
import type { RunningServer } from '../../resolve/server-tools';
import { NONE, overlaps, unionOf } from '../../resolve/tool-set';
import { placeLabels } from '../../views/places';
import { fixOf, toolsOf, turnedOff, withList } from '../fixes';
import { isShadowed } from '../names';
import {
  isListKey,
  keysOfInterest,
  savedLists,
  type Rule,
  type SavedList,
  type RawFinding,
  type Subject,
} from '../subject';

/** Findings about MCP servers that reach other platforms than the lists seem to say. */

const namesOf = (servers: readonly RunningServer[]): string[] => servers.map(({ name }) => name);
const toolsIn = (servers: readonly RunningServer[]) => unionOf(servers, ({ registered }) => registered);

function unnamedServers(config: ResolvedConfig, key: string): RunningServer[] {
  const names = new Set(config.listOf(key));
  const { chosen } = config.on(key);
  const bundles = [...names].filter((name) => config.registry.custom.has(name));
  const inBundles = toolsOf(config, bundles);
  return [...config.registry.servers.values()].filter(
    ({ name, registered }) =>
      overlaps(chosen & ~inBundles, registered) && !names.has(name) && !names.has(serverToolset(name)),
  );
}

/**
 * If a list tries to keep MCP servers out in a way that does not work: the message that says so, and the item at fault.
 */
function failedLimit(config: ResolvedConfig, names: readonly string[]): { id: MessageId; item?: string } | undefined {
  const { servers } = config.registry;
  if (names.length === 0) return { id: 'finding.server-leak.empty' };
  const wildcard = names.find((name) => WILDCARDS.includes(name));
  const bare = names.find((name) => servers.has(name) && !isShadowed(config, name));
  if (wildcard !== undefined) {
    return bare !== undefined || names.includes(NO_MCP)
      ? { id: 'finding.server-leak.wildcard', item: wildcard }
      : undefined;
  }
  const prefixed = names.find((name) => config.inventory.rows.get(name)?.server !== undefined);
  if (prefixed !== undefined) return { id: 'finding.server-leak.prefixed', item: prefixed };
  return bare === undefined ? undefined : { id: 'finding.server-leak.disabled', item: bare };
}

function leakIn(config: ResolvedConfig, { key, at, names }: SavedList): RawFinding | undefined {
  const limit = failedLimit(config, names);
  const servers = limit ? unnamedServers(config, key) : [];
  if (!limit || servers.length === 0) return undefined;
  const message = say(limit.id, {
    name: limit.item ?? '',
    platform: labelOfKey(key),
    servers: nameLabels(namesOf(servers)),
  });
  const fix = () => fixOf(say('fix.keep-out'), config, turnedOff(config, config.readersOf(key), toolsIn(servers)));
  return { code: 'server-leak', severity: 'warning', at, item: limit.item, names: [NO_MCP], message, fix };
}

function* reach(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  const leaks = savedLists(config).flatMap((list) => leakIn(config, list) ?? []);
  yield* leaks;

  const isQuiet = (key: string): boolean => key !== 'cli' && !leaks.some(({ at }) => at.at(-1) === key);
  const known = keysOfInterest(subject).filter((key) => key !== 'cli');
  const candidates = known.length > 0 ? known : config.platforms.filter((key) => isListKey(config, key));
  const reached = candidates
    .filter(isQuiet)
    .map((key) => ({ key, servers: unnamedServers(config, key) }))
    .filter(({ servers }) => servers.length > 0);
  const servers = [...new Set(reached.flatMap((each) => each.servers))];
  if (servers.length === 0) return;
  const platforms = placeLabels(
    config,
    reached.map(({ key }) => key),
  );
  const closed = () =>
    reached.reduce<ResolvedConfig | undefined>(
      (next, each) => next && turnedOff(next, [each.key], toolsIn(each.servers)),
      config,
    );
  yield {
    code: 'server-unnamed',
    severity: 'note',
    at: PATHS.servers,
    names: [NO_MCP],
    message: say(known.length > 0 ? 'finding.server-unnamed' : 'finding.server-unnamed.any', {
      servers: nameLabels(namesOf(servers)),
      count: servers.length,
      platforms,
    }),
    fix: () => (known.length > 0 ? fixOf(say('fix.keep-out'), config, closed()) : undefined),
  };
}

function* cancelledServers({ config }: Subject): Iterable<RawFinding> {
  for (const { key, at, names } of savedLists(config)) {
    if (!names.includes(NO_MCP)) continue;
    const named = names.filter((name) => {
      const tools = config.registry.servers.get(name)?.registered ?? NONE;
      return (
        tools !== NONE && !isShadowed(config, name) && !overlaps(config.on(key).selected | config.disabledTools, tools)
      );
    });
    if (named.length === 0) continue;
    const message = say('finding.server-cancelled', { servers: nameLabels(named), platform: labelOfKey(key) });
    const rest = names.filter((name) => name !== NO_MCP);
    const fix = () =>
      fixOf(say('fix.remove', { name: NO_MCP }), config, withList(config, at, rest, toolsOf(config, named)));
    yield { code: 'server-cancelled', severity: 'warning', at, item: NO_MCP, names: named, message, fix };
  }
}

function* nameClashes(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  for (const { name, enabled } of config.registry.servers.values()) {
    if (!enabled || !isShadowed(config, name)) continue;
    const prefixed = serverToolset(name);
    const isWorkedAround =
      savedLists(config).some(({ names }) => names.includes(prefixed)) &&
      keysOfInterest(subject).every((key) => config.on(key).names.get(name)?.rule !== 'every-server');
    const joins = hasRule(config.catalog, 'serverJoinsToolset');
    yield {
      code: 'server-name-clash',
      severity: isWorkedAround ? 'note' : 'warning',
      at: [...PATHS.servers, name],
      message: say(joins ? 'finding.server-name-clash.joins' : 'finding.server-name-clash', { name, prefixed }),
    };
  }
}

export const serverReachRules: readonly Rule[] = [reach, cancelledServers, nameClashes];
