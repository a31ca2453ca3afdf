import { givenBy } from '../board/situation';
import { getIn, isList, isScalar, sameValue, type Mapping, type Path } from '../config/data';
import { PATHS, startsWith } from '../config/paths';
import { unblock } from '../plan/blocks';
import { editsBetween, planEdits, type Edit } from '../plan/edits';
import { goalOf } from '../plan/goal';
import { withPlugin } from '../plan/plugin';
import { settle } from '../plan/settle';
import { isLocked } from '../plan/write';
import { blockedOn } from '../resolve/reach';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { dataOf, edited, editsBackTo, serverPath, serversIn, snapshotOf, withServers, type Snapshot } from './snapshot';

/** The baseline is the home as it would be had only Toolboard changed it. Drift is how the real one differs. */

type ToolsOn = (surface: string) => ToolSet;

const toolsOf =
  (scene: Scene): ToolsOn =>
  (surface) =>
    givenBy(scene.on(surface));

const gives = (scene: Scene, tools: ToolsOn): boolean =>
  scene.world.surfaces.every((surface) => givenBy(scene.on(surface)) === tools(surface));

export const giveSameTools = (a: Scene, b: Scene): boolean => a === b || gives(a, toolsOf(b));

function settled(scene: Scene, tools: ToolsOn): Scene {
  const on: ToolsOn = (surface) => tools(surface) & ~scene.on(surface).chosen;
  const off: ToolsOn = (surface) => toolsOf(scene)(surface) & ~tools(surface);
  const blocked = unionOf(scene.world.surfaces, (surface) => on(surface) & blockedOn(scene, surface));
  const planned = settle(goalOf(scene, { on, off }), unblock(scene, blocked, false));
  return planned.kind === 'planned' ? planned.scene : scene;
}

/** Has the planner mend a scene until it gives these tools, with the plugin only if nothing else can. */
function giving(scene: Scene, tools: ToolsOn): Scene {
  if (gives(scene, tools)) return scene;
  const mended = settled(scene, tools);
  if (gives(mended, tools)) return mended;
  const active = withPlugin(scene);
  const enforced = 'kind' in active ? mended : settled(active, tools);
  return gives(enforced, tools) ? enforced : mended;
}

function withSettings(start: Scene, then: Snapshot): Scene {
  const { data } = start.state;
  const added = serversIn(data).filter((name) => !then.servers.includes(name));
  const edits = [
    ...editsBackTo(then, data),
    ...added.map((name) => ({ path: [...serverPath(name), 'enabled'], value: false })),
  ].filter(({ path }) => !isLocked(start, path));
  const planned = planEdits(start, { kind: 'edit', edits });
  return planned.kind === 'planned' ? planned.scene : start;
}

/**
 * Today's home with the tools that a snapshot gave. A server that was added since is off. One that was deleted cannot
 * come back, but a list that named it kept the other servers out, and is mended so that it still does.
 */
export function sceneAt(now: Scene, then: Snapshot): Scene {
  const { world, state } = now;
  const start = then.plugin && !state.pluginInstalled ? world.sceneOf({ ...state, pluginInstalled: true }) : now;
  const scene = withSettings(start, then);
  const data = withServers(state.data, then.servers);
  if (data === state.data) return scene;
  const withDeleted = toolsOf(withSettings(world.sceneOf({ ...start.state, data }), then));
  // A deleted server's name, left in a list, reads as an unknown toolset.
  const leftOver = unionOf(world.inventory.rows.values(), ({ name, kind, set }) =>
    kind === 'unrecognised' && then.servers.includes(name) ? set : NONE,
  );
  return giving(scene, (surface) => (withDeleted(surface) & ~leftOver) | (toolsOf(scene)(surface) & leftOver));
}

/** Where these are absent they stand for a default, and not for no names. */
const hasDefault = (path: Path): boolean => startsWith(path, PATHS.lists) || path.at(-1) === 'include';

/** An edit of `before`, made to `other`. Where the two differ, it takes out and puts in the same names. */
function carriedOver({ path, value }: Edit, before: Mapping, other: Mapping): Edit[] {
  if (sameValue(getIn(before, path), getIn(other, path))) return [{ path, value }];
  const [was, is, theirs] = [getIn(before, path), value, getIn(other, path)].map(
    (list) => list ?? (hasDefault(path) ? undefined : []),
  );
  if (!isList(was) || !isList(is) || !isList(theirs)) return [];
  const kept = theirs.filter((name) => is.includes(name) || !was.includes(name));
  const added = is.filter((name) => !was.includes(name) && !theirs.includes(name));
  return [{ path, value: [...kept, ...added].filter(isScalar) }];
}

/** The baseline after a save of the user's: it follows in the tools that the save switched, and in no others. */
export function baselineAfter(baseline: Scene, before: Scene, after: Scene): Scene {
  const settingsOf = ({ state }: Scene): Mapping => dataOf(snapshotOf(state));
  const [seen, old] = [settingsOf(baseline), settingsOf(before)];
  const edits = editsBetween(old, settingsOf(after)).flatMap((edit) => carriedOver(edit, old, seen));
  const pluginInstalled =
    before.state.pluginInstalled === after.state.pluginInstalled
      ? baseline.state.pluginInstalled
      : after.state.pluginInstalled;
  return giving(sceneAt(after, snapshotOf({ data: edited(seen, edits), pluginInstalled })), (surface) => {
    const is = toolsOf(after)(surface);
    const switched = toolsOf(before)(surface) ^ is;
    return (toolsOf(baseline)(surface) & ~switched) | (is & switched);
  });
}
