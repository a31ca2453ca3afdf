import { unenforcedOn } from '../../board/enforcement';
import { gapMessage, gapsAmong } from '../../board/gaps';
import { surfaceLabels } from '../../catalog/labels';
import { getIn, isMapping, isNameList, mappingAt, type Value } from '../../config/data';
import { PATHS } from '../../config/paths';
import { say, sentences } from '../../messages';
import { write, writeNames } from '../../plan/write';
import { bundlesIn, cycleThrough } from '../../resolve/bundles';
import { NONE, unionOf } from '../../resolve/tool-set';
import type { Scene } from '../../resolve/world';
import { fixOf, removingKey, replacingName } from '../fixes';
import { looseNames } from '../loose';
import { isHermesName, isToolsetName, labelsOf, toolCalled } from '../names';
import { installing, mayHavePlugin } from '../plugin';
import { savedLists, type Rule, type Spot, type Subject } from '../subject';
import { singleNames, unknownName } from './listed-names';
import { joinedNames, notAList } from './shapes';

const pathOf = (name: string) => [...PATHS.customToolsets, name];

function* withoutPlugin(subject: Subject): Iterable<Spot> {
  const { situation, scene } = subject;
  const lists = savedLists(scene);
  for (const name of bundlesIn(scene.data).keys()) {
    if (isHermesName(scene, name)) continue;
    const keys = lists.filter(({ names }) => names.includes(name)).map(({ key }) => key);
    const id = keys.length > 0 ? 'finding.custom-needs-plugin' : 'finding.custom-needs-plugin.unlisted';
    // One that no list names is there for `hermes chat --toolsets`.
    for (const { gap, surfaces } of gapsAmong(situation, scene, keys.length > 0 ? keys : ['cli'], 'customToolsets')) {
      yield {
        code: 'custom-needs-plugin',
        severity: mayHavePlugin(subject) ? 'note' : 'warning',
        at: pathOf(name),
        message: sentences(say(id, { name, platforms: surfaceLabels(surfaces) }), gapMessage(situation, gap)),
        fix: () => installing(subject, gap),
      };
    }
  }
}

function* editedWhileRunning({ situation, scene }: Subject): Iterable<Spot> {
  const keptOn = (surface: string) => unenforcedOn(situation, scene.on(surface)) & ~scene.on(surface).selected;
  const surfaces = scene.world.surfaces.filter((surface) => keptOn(surface) !== NONE);
  if (surfaces.length === 0) return;
  const values = { tools: labelsOf(scene, unionOf(surfaces, keptOn)), platforms: surfaceLabels(surfaces) };
  const message = sentences(say('gap.still-given', values), say('gap.old-toolsets'));
  yield { code: 'denial-unenforced', severity: 'warning', at: PATHS.customToolsets, message };
}

/** People also copy the form of Hermes' own table, with `tools` and `includes`. */
const membersIn = (value: Value): string[] =>
  looseNames(isMapping(value) ? ['includes', 'toolsets', 'tools'].map((key) => value.get(key) ?? null) : value);

function* members(scene: Scene, bundle: string, names: readonly string[]): Iterable<Spot> {
  const at = pathOf(bundle);
  yield* joinedNames(scene, at, true);
  for (const name of singleNames(scene, at, names).filter((each) => !isToolsetName(scene, each))) {
    const tool = toolCalled(scene, name);
    if (tool) {
      const message = say('finding.tool-as-toolset.member', { name, toolset: tool.row, bundle });
      const fix = () => replacingName(scene, at, name, tool.row);
      yield { code: 'tool-as-toolset', severity: 'warning', at, item: name, message, fix };
    } else yield unknownName(scene, at, name, say('finding.result.adds-nothing', { bundle }));
  }
}

function* definitions({ scene }: Subject): Iterable<Spot> {
  const section = getIn(scene.data, PATHS.customToolsets) ?? null;
  if (section !== null && !isMapping(section) && looseNames(section).length > 0) {
    yield notAList(PATHS.customToolsets, 'finding.not-a-list.customs');
  }
  const bundles = bundlesIn(scene.data);
  const inCycles = new Set<string>();
  for (const [name, value] of mappingAt(scene.data, PATHS.customToolsets)) {
    const at = pathOf(name);
    if (isHermesName(scene, name)) {
      const message = say('finding.custom-clash', { name });
      yield { code: 'custom-clash', severity: 'warning', at, message, fix: () => removingKey(scene, at) };
    } else if (isNameList(value)) {
      yield* members(scene, name, bundles.get(name) ?? []);
      const cycle = inCycles.has(name) ? undefined : cycleThrough(bundles, name);
      for (const each of cycle ?? []) inCycles.add(each);
      const message = cycle && say('finding.custom-cycle', { name, cycle: cycle.join(' → ') });
      if (message) yield { code: 'custom-cycle', severity: 'warning', at, message };
    } else {
      const listed = () => writeNames(write(scene, at, undefined), at, membersIn(value));
      const fix = () => (membersIn(value).length > 0 ? fixOf(say('fix.make-list'), scene, listed()) : undefined);
      yield notAList(at, 'finding.not-a-list.custom', fix);
    }
  }
}

export const customToolsetRules: readonly Rule[] = [withoutPlugin, editedWhileRunning, definitions];
