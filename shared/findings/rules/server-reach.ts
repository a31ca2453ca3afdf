import { hasRule } from '../../catalog/catalog';
import { nameLabels, surfaceLabel, surfaceLabels } from '../../catalog/labels';
import { NO_MCP, serverToolset, WILDCARDS } from '../../catalog/names';
import { PATHS } from '../../config/paths';
import { say, type MessageId } from '../../messages';
import type { RunningServer } from '../../resolve/server-tools';
import { surfacesReading } from '../../resolve/surface';
import { NONE, overlaps, unionOf } from '../../resolve/tool-set';
import type { Scene } from '../../resolve/world';
import { fixOf, toolsOf, turnedOff, withList } from '../fixes';
import { isShadowed } from '../names';
import { isListKey, keysOfInterest, savedLists, type Rule, type SavedList, type Spot, type Subject } from '../subject';

/** Which platforms an MCP server reaches, against what the lists seem to say. */

const namesOf = (servers: readonly RunningServer[]): string[] => servers.map(({ name }) => name);
const toolsIn = (servers: readonly RunningServer[]) => unionOf(servers, ({ registered }) => registered);

function unnamedServers(scene: Scene, key: string): RunningServer[] {
  const names = new Set(scene.listOf(key));
  const { chosen } = scene.on(key);
  const inBundles = toolsOf(
    scene,
    [...scene.registry.custom.keys()].filter((name) => names.has(name)),
  );
  return [...scene.registry.servers.values()].filter(
    ({ name, registered }) =>
      overlaps(chosen & ~inBundles, registered) && !names.has(name) && !names.has(serverToolset(name)),
  );
}

/** How a list tries to keep servers out, where that does not work. */
function failedLimit(scene: Scene, names: readonly string[]): { id: MessageId; item?: string } | undefined {
  const { servers } = scene.registry;
  if (names.length === 0) return { id: 'finding.server-leak.empty' };
  const wildcard = names.find((name) => WILDCARDS.includes(name));
  const bare = names.find((name) => servers.has(name) && !isShadowed(scene, name));
  if (wildcard !== undefined) {
    return bare !== undefined || names.includes(NO_MCP)
      ? { id: 'finding.server-leak.wildcard', item: wildcard }
      : undefined;
  }
  const prefixed = names.find((name) => scene.world.inventory.rows.get(name)?.server !== undefined);
  if (prefixed !== undefined) return { id: 'finding.server-leak.prefixed', item: prefixed };
  return bare === undefined ? undefined : { id: 'finding.server-leak.disabled', item: bare };
}

function leakIn(scene: Scene, { key, at, names }: SavedList): Spot | undefined {
  const limit = failedLimit(scene, names);
  const servers = limit ? unnamedServers(scene, key) : [];
  if (!limit || servers.length === 0) return undefined;
  const message = say(limit.id, {
    name: limit.item ?? '',
    platform: surfaceLabel(key),
    servers: nameLabels(namesOf(servers)),
  });
  const fix = () => fixOf(say('fix.keep-out'), scene, turnedOff(scene, surfacesReading(scene, key), toolsIn(servers)));
  return { code: 'server-leak', severity: 'warning', at, item: limit.item, names: [NO_MCP], message, fix };
}

function* reach(subject: Subject): Iterable<Spot> {
  const { scene } = subject;
  const leaks = savedLists(scene).flatMap((list) => leakIn(scene, list) ?? []);
  yield* leaks;

  const isQuiet = (key: string): boolean => key !== 'cli' && !leaks.some(({ at }) => at.at(-1) === key);
  const known = keysOfInterest(subject).filter((key) => key !== 'cli');
  const candidates = known.length > 0 ? known : scene.world.surfaces.filter((key) => isListKey(scene, key));
  const reached = candidates
    .filter(isQuiet)
    .map((key) => ({ key, servers: unnamedServers(scene, key) }))
    .filter(({ servers }) => servers.length > 0);
  const servers = [...new Set(reached.flatMap((each) => each.servers))];
  if (servers.length === 0) return;
  const platforms = surfaceLabels(reached.map(({ key }) => key));
  const closed = () =>
    reached.reduce<Scene | undefined>(
      (next, each) => next && turnedOff(next, [each.key], toolsIn(each.servers)),
      scene,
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
    fix: () => (known.length > 0 ? fixOf(say('fix.keep-out'), scene, closed()) : undefined),
  };
}

function* cancelledServers({ scene }: Subject): Iterable<Spot> {
  for (const { key, at, names } of savedLists(scene)) {
    if (!names.includes(NO_MCP)) continue;
    const named = names.filter((name) => {
      const tools = scene.registry.servers.get(name)?.registered ?? NONE;
      return (
        tools !== NONE && !isShadowed(scene, name) && !overlaps(scene.on(key).selected | scene.disabledTools, tools)
      );
    });
    if (named.length === 0) continue;
    const message = say('finding.server-cancelled', { servers: nameLabels(named), platform: surfaceLabel(key) });
    const opened = () =>
      withList(
        scene,
        at,
        names.filter((name) => name !== NO_MCP),
        toolsOf(scene, named),
      );
    const fix = () => fixOf(say('fix.remove', { name: NO_MCP }), scene, opened());
    yield { code: 'server-cancelled', severity: 'warning', at, item: NO_MCP, names: named, message, fix };
  }
}

function* nameClashes(subject: Subject): Iterable<Spot> {
  const { scene } = subject;
  for (const { name, enabled } of scene.registry.servers.values()) {
    if (!enabled || !isShadowed(scene, name)) continue;
    const prefixed = serverToolset(name);
    const isWorkedAround =
      savedLists(scene).some(({ names }) => names.includes(prefixed)) &&
      keysOfInterest(subject).every((key) => scene.on(key).names.get(name)?.rule !== 'every-server');
    const joins = hasRule(scene.world.catalog, 'serverJoinsToolset');
    yield {
      code: 'server-name-clash',
      severity: isWorkedAround ? 'note' : 'warning',
      at: [...PATHS.servers, name],
      message: say(joins ? 'finding.server-name-clash.joins' : 'finding.server-name-clash', { name, prefixed }),
    };
  }
}

export const serverReachRules: readonly Rule[] = [reach, cancelledServers, nameClashes];
