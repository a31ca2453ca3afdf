import { entryOf } from '../../catalog/catalog';
import { nameLabels, surfaceLabels } from '../../catalog/labels';
import { BUNDLE_PREFIX, RETIRED_NAMES, serverToolset, SURFACE_TOOLSETS } from '../../catalog/names';
import { PATHS } from '../../config/paths';
import type { Intent, Target } from '../../contract/intents';
import { say } from '../../messages';
import { writeNames } from '../../plan/write';
import { rowTools } from '../../resolve/reach';
import { honoursDisabled } from '../../resolve/surface';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../../resolve/tool-set';
import type { Scene } from '../../resolve/world';
import { fixOf, removingName, turnedOff, withNameReplaced } from '../fixes';
import { isToolsetName, labelsOf, toolCalled } from '../names';
import { BLOCKING_PLACES } from '../order';
import { keysOfInterest, savedLists, type Rule, type Spot, type Subject } from '../subject';
import { guiHasEverything } from './list-effects';
import { singleNames, unknownName } from './listed-names';
import { readsBlocks } from './shapes';

/** `agent.disabled_toolsets`: names that block nothing, too little or too much. */

const at = PATHS.disabled;
const blocking = (target: Target): Intent => ({ kind: 'everywhere', target, to: 'blocked' });
const blockedNames = (scene: Scene): string[] => (readsBlocks(scene) ? singleNames(scene, at, scene.disabled) : []);

function* idleNames({ scene }: Subject): Iterable<Spot> {
  for (const name of blockedNames(scene).filter(Boolean)) {
    const place = { at, item: name, names: [name] };
    const tool = toolCalled(scene, name);
    const isBundle = name.startsWith(BUNDLE_PREFIX) || entryOf(scene.world.catalog.toolsets, name)?.posture === true;
    if (isToolsetName(scene, name)) {
      if (!isBundle || scene.registry.takes(name) !== NONE) continue;
      const message = say('finding.block-of-bundle', { name });
      yield {
        ...place,
        code: 'block-of-bundle',
        places: BLOCKING_PLACES,
        severity: 'warning',
        message,
        fix: () => removingName(scene, at, name),
      };
    } else if (tool) {
      const message = say('finding.tool-as-toolset.block', { name, toolset: tool.row });
      const block = blocking({ kind: 'tool', name: tool.name });
      const fix = () => fixOf(say('fix.block', { name }), scene, withNameReplaced(scene, at, name), block);
      yield { ...place, code: 'tool-as-toolset', severity: 'warning', message, fix, stage: 'limits' };
    } else {
      const spot = unknownName(scene, at, name, say('finding.result.blocks-nothing'));
      yield RETIRED_NAMES.includes(name) ? { ...spot, severity: 'note' } : spot;
    }
  }
}

/** Hermes' own "blank slate" setup blocks every toolset that it does not list, the desktop app's included. */
function isBlankSlate(scene: Scene): boolean {
  const listed = scene.listOf('cli') ?? [];
  return scene.world.catalog.configurable.every((name) => listed.includes(name) || scene.disabled.includes(name));
}

function* ignoredBlocks({ scene }: Subject): Iterable<Spot> {
  const { catalog, surfaces } = scene.world;
  const deaf = surfaces.filter((surface) => !honoursDisabled(catalog, surface));
  const others = deaf.filter((surface) => surface !== 'acp' && (surface === 'api_server' || !guiHasEverything(scene)));
  const keptOn = (scope: readonly string[], tools: ToolSet): ToolSet =>
    unionOf(scope, (surface) => scene.on(surface).chosen & tools);
  const closing = (tools: ToolSet) => () => fixOf(say('fix.block-there'), scene, turnedOff(scene, others, tools));

  // `browser` also takes `web_search`, which is not what it is blocked for.
  const aimedAt = (name: string): ToolSet => scene.registry.takes(name) & (rowTools(scene, name) || ~NONE);
  const names = blockedNames(scene);
  let reported = NONE;
  for (const name of names) {
    const tools = aimedAt(name);
    const kept = keptOn(others, tools);
    if (covers(reported, kept)) continue;
    reported |= kept;
    const platforms = surfaceLabels(others.filter((surface) => keptOn([surface], tools) !== NONE));
    // A legacy name is the one way to block part of a toolset, so its author has chosen it with care.
    const isDeliberate = isBlankSlate(scene) || entryOf(catalog.legacyNames, name) !== undefined;
    const id = entryOf(SURFACE_TOOLSETS, name) ? 'finding.block-ignored.added' : 'finding.block-ignored';
    const message = say(id, { name, platforms, tools: labelsOf(scene, kept) });
    const severity = isDeliberate ? 'note' : 'warning';
    yield {
      code: 'block-ignored',
      severity,
      at,
      item: name,
      names: [name],
      places: BLOCKING_PLACES,
      message,
      fix: closing(tools),
    };
  }

  const onAcp = keptOn(deaf.includes('acp') ? ['acp'] : [], unionOf(names, aimedAt));
  if (onAcp === NONE) return;
  const message = say('finding.block-ignored-by-acp', { tools: labelsOf(scene, onAcp) });
  const fix = () => fixOf(say('fix.block-there'), scene, turnedOff(scene, ['acp'], onAcp));
  yield { code: 'block-ignored-by-acp', severity: 'note', at, names, places: ['acp'], message, fix };
}

/** A blocked name that takes tools from another toolset, as `browser` takes `web_search`. */
function* tooWideBlocks(subject: Subject): Iterable<Spot> {
  const { scene } = subject;
  const { catalog, inventory } = scene.world;
  const keys = keysOfInterest(subject).filter((key) => honoursDisabled(catalog, key));
  const names = blockedNames(scene);
  const isWithinOneRow = (name: string): boolean => inventory.rowsIn(scene.registry.takes(name)).length <= 1;
  const deliberate = unionOf(names.filter(isWithinOneRow), scene.registry.takes);
  for (const name of names) {
    const own = rowTools(scene, name);
    const extra = scene.registry.takes(name) & ~own & ~deliberate;
    if (extra === NONE) continue;
    // A bundle is blocked for the sake of all that it holds, so only a list that asks for a part of it objects.
    const asks = (key: string): boolean =>
      [...scene.on(key).names].some(
        ([other, { rule }]) =>
          (rule === 'listed' || own !== NONE) &&
          other !== name &&
          overlaps(rowTools(scene, other) || (isWithinOneRow(other) ? scene.registry.gives(other) : NONE), extra),
      );
    const asking = keys.filter(asks);
    if (asking.length === 0) continue;
    const lost = extra & unionOf(asking, (key) => unionOf(scene.on(key).names.keys(), scene.registry.gives));
    const message = say('finding.block-too-wide', {
      name,
      tools: labelsOf(scene, lost),
      platforms: surfaceLabels(asking),
    });
    const lifted = () =>
      writeNames(
        scene,
        at,
        scene.disabled.filter((other) => other !== name),
      );
    const fix = () => fixOf(say('fix.block-only', { name }), scene, lifted(), blocking({ kind: 'toolset', name }));
    yield {
      code: 'block-too-wide',
      severity: 'warning',
      at,
      item: name,
      names: [name],
      message,
      fix: own === NONE ? undefined : fix,
    };
  }
}

function* listedButBlocked({ scene }: Subject): Iterable<Spot> {
  const isBlocked = (name: string): boolean => {
    const tools = rowTools(scene, name) || rowTools(scene, serverToolset(name));
    return tools !== NONE && covers(scene.disabledTools, tools);
  };
  const lists = savedLists(scene).filter(({ names }) => names.some(isBlocked));
  const names = [...new Set(lists.flatMap((list) => list.names.filter(isBlocked)))];
  if (names.length === 0) return;
  const values = {
    names: nameLabels(names),
    count: names.length,
    platforms: surfaceLabels(lists.map(({ key }) => key)),
  };
  yield {
    code: 'listed-but-blocked',
    severity: 'note',
    at,
    item: names[0],
    message: say('finding.listed-but-blocked', values),
  };
}

export const blockRules: readonly Rule[] = [idleNames, ignoredBlocks, tooWideBlocks, listedButBlocked];
