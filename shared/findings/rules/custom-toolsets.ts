import { getIn, isMapping, isNameList, mappingAt, type Value } from '../../config/data';
import { looseNames } from '../../config/loose-values';
import { PATHS } from '../../config/paths';
import { unenforcedOn } from '../../home/enforcement';
import { say, sentences } from '../../messages';
import { isHermesName } from '../../plan/custom';
import { customPath, write, writeNames } from '../../plan/write';
import { bundlesIn, cycleThrough } from '../../resolve/bundles';
import type { ResolvedConfig } from '../../resolve/installation';
import { NONE, unionOf } from '../../resolve/tool-set';
import { gapsAmong } from '../../views/gaps';
import { placeLabels } from '../../views/places';
import { fixOf, forGap, removingKey, replacingName } from '../fixes';
import { isToolsetName, labelsOf, toolCalled } from '../names';
import { savedLists, type Rule, type RawFinding, type Subject } from '../subject';
import { singleNames, unknownName } from './listed-names';
import { joinedNames, notAList } from './shapes';

function* withoutPlugin(subject: Subject): Iterable<RawFinding> {
  const { snapshot, config } = subject;
  const lists = savedLists(config);
  for (const name of bundlesIn(config.data).keys()) {
    if (isHermesName(config, name)) continue;
    const keys = lists.filter(({ names }) => names.includes(name)).map(({ key }) => key);
    const id = keys.length > 0 ? 'finding.custom-needs-plugin' : 'finding.custom-needs-plugin.unlisted';
    // A custom toolset that no list names can only be meant for `hermes chat --toolsets`, so it is judged on the CLI.
    for (const { gap, columns } of gapsAmong(snapshot, config, keys.length > 0 ? keys : ['cli'], 'customToolsets')) {
      const task = say(id, { name, platforms: placeLabels(config, columns) });
      yield { code: 'custom-needs-plugin', at: customPath(name), ...forGap(subject, gap, task) };
    }
  }
}

function* editedWhileRunning({ snapshot, config }: Subject): Iterable<RawFinding> {
  const keptOn = (column: string) => unenforcedOn(snapshot, config.on(column)) & ~config.on(column).selected;
  const columns = config.platforms.filter((column) => keptOn(column) !== NONE);
  if (columns.length === 0) return;
  const values = { tools: labelsOf(config, unionOf(columns, keptOn)), platforms: placeLabels(config, columns) };
  const message = sentences(say('gap.still-given', values), say('gap.old-toolsets'));
  yield { code: 'denial-unenforced', severity: 'warning', at: PATHS.customToolsets, message };
}

/**
 * The members of a custom toolset that is not written as a list. Some people copy the form of Hermes' own toolset
 * table, a mapping with `tools` and `includes`.
 */
const membersIn = (value: Value): string[] =>
  looseNames(isMapping(value) ? ['includes', 'toolsets', 'tools'].map((key) => value.get(key) ?? null) : value);

function* members(config: ResolvedConfig, bundle: string, names: readonly string[]): Iterable<RawFinding> {
  const at = customPath(bundle);
  yield* joinedNames(config, at, true);
  for (const name of singleNames(config, at, names).filter((each) => !isToolsetName(config, each))) {
    const tool = toolCalled(config, name);
    if (tool) {
      const message = say('finding.tool-as-toolset.member', { name, toolset: tool.row, bundle });
      const fix = () => replacingName(config, at, name, tool.row);
      yield { code: 'tool-as-toolset', severity: 'warning', at, item: name, message, fix };
    } else yield unknownName(config, at, name, say('finding.result.adds-nothing', { bundle }));
  }
}

function* definitions({ config }: Subject): Iterable<RawFinding> {
  const section = getIn(config.data, PATHS.customToolsets) ?? null;
  if (section !== null && !isMapping(section) && looseNames(section).length > 0) {
    yield notAList(PATHS.customToolsets, 'finding.not-a-list.customs');
  }
  const bundles = bundlesIn(config.data);
  const inCycles = new Set<string>();
  for (const [name, value] of mappingAt(config.data, PATHS.customToolsets)) {
    const at = customPath(name);
    if (isHermesName(config, name)) {
      const message = say('finding.custom-clash', { name });
      yield { code: 'custom-clash', severity: 'warning', at, message, fix: () => removingKey(config, at) };
    } else if (isNameList(value)) {
      yield* members(config, name, bundles.get(name) ?? []);
      const cycle = inCycles.has(name) ? undefined : cycleThrough(bundles, name);
      for (const each of cycle ?? []) inCycles.add(each);
      const message = cycle && say('finding.custom-cycle', { name, cycle: cycle.join(' → ') });
      if (message) yield { code: 'custom-cycle', severity: 'warning', at, message };
    } else {
      const listed = () => writeNames(write(config, at, undefined), at, membersIn(value));
      const fix = () => (membersIn(value).length > 0 ? fixOf(say('fix.make-list'), config, listed()) : undefined);
      yield notAList(at, 'finding.not-a-list.custom', fix);
    }
  }
}

export const customToolsetRules: readonly Rule[] = [withoutPlugin, editedWhileRunning, definitions];
