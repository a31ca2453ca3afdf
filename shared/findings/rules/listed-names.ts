import { targetNamed } from '../../board/targets';
import { entryOf, hasRule } from '../../catalog/catalog';
import { surfaceLabel, surfaceLabels } from '../../catalog/labels';
import { HOST_PYTHON_TOOL, NO_MCP, RETIRED_NAMES } from '../../catalog/names';
import { getIn, isList, type Path } from '../../config/data';
import { configVersion } from '../../config/settings';
import type { Intent } from '../../contract/intents';
import { say, sentences, type Message } from '../../messages';
import { defaultBundle, isAllowedOn } from '../../resolve/platform-names';
import { blockedTools, impossibleOn } from '../../resolve/reach';
import { overlaps } from '../../resolve/tool-set';
import type { Scene } from '../../resolve/world';
import { fixOf, removingName, replacingName, withNameReplaced } from '../fixes';
import { isToolsetName, mayComeFromPlugin, meantToolset, negatedBy, toolCalled } from '../names';
import { savedLists, type SavedList, type Spot, type Subject } from '../subject';
import { isOneName } from './shapes';

/** Names in a platform's list that give it nothing. */

/** The names to judge one by one: items that are no single name have their own finding. */
export function singleNames(scene: Scene, at: Path, names: readonly string[]): string[] {
  const list = getIn(scene.data, at);
  const hasCollections = isList(list) && list.some((item) => typeof item === 'object' && item !== null);
  return [...new Set(names)].filter((name) => isOneName(scene, name) && !(hasCollections && name.includes('…')));
}

/** `result` says what the name fails to do where it stands. */
export function unknownName(
  scene: Scene,
  at: Path,
  name: string,
  result: Message,
  meant = meantToolset(scene, name),
): Spot {
  const place = { code: 'unknown-name', at, item: name, names: [name, meant ?? name] } as const;
  if (mayComeFromPlugin(scene, name)) {
    return { ...place, severity: 'note', message: say('finding.unknown-name.plugin', { name }) };
  }
  const cause = say(RETIRED_NAMES.includes(name) ? 'finding.unknown-name.retired' : 'finding.unknown-name', { name });
  if (meant === undefined) {
    const message = sentences(cause, result);
    // In a file that Hermes wrote, a retired name is a leftover and nobody's wish.
    const isLeftover = RETIRED_NAMES.includes(name) && configVersion(scene.data) !== undefined;
    return { ...place, severity: isLeftover ? 'note' : 'warning', message, fix: () => removingName(scene, at, name) };
  }
  const message = sentences(cause, result, say('finding.did-you-mean', { meant }));
  return { ...place, severity: 'warning', message, fix: () => replacingName(scene, at, name, meant) };
}

function wrongName(scene: Scene, { key, at }: SavedList, name: string): Spot {
  const platform = surfaceLabel(key);
  const place = { severity: 'warning', at, item: name, names: [name] } as const;
  const switching = (label: Message, intent: Intent) => () =>
    fixOf(label, scene, withNameReplaced(scene, at, name), intent);

  const tool = toolCalled(scene, name);
  if (tool) {
    const message = say('finding.tool-as-toolset', { name, toolset: tool.row, platform });
    const isHopeless = overlaps(tool.bit, impossibleOn(scene, key) | blockedTools(scene)) || name === HOST_PYTHON_TOOL;
    const intent: Intent = { kind: 'switch', target: { kind: 'tool', name: tool.name }, surfaces: [key], on: true };
    const fix = isHopeless ? () => removingName(scene, at, name) : switching(say('fix.turn-on', { name }), intent);
    return { ...place, code: 'tool-as-toolset', message, fix };
  }

  const negated = negatedBy(scene, name);
  if (negated !== undefined) {
    const target = targetNamed(scene, negated) ?? { kind: 'toolset', name: negated };
    const intent: Intent = { kind: 'switch', target, surfaces: [key], on: false };
    const message = say('finding.negated-name', { name, negated, platform });
    const fix = switching(say('fix.turn-off', { name: negated }), intent);
    return { ...place, code: 'negated-name', message, fix, names: [name, negated] };
  }

  const meansDefault = ['hermes', 'default', key, `hermes-${key}`].includes(name.toLowerCase());
  const result = say('finding.result.gives-nothing', { platform });
  return unknownName(scene, at, name, result, meansDefault ? defaultBundle(scene, key) : undefined);
}

export function* listedNames({ scene }: Subject): Iterable<Spot> {
  const { catalog } = scene.world;
  for (const list of savedLists(scene)) {
    const { key, at } = list;
    for (const name of singleNames(scene, at, list.names)) {
      if (name === NO_MCP || (name === 'hermes' && hasRule(catalog, 'lenientLists'))) continue;
      if (!isToolsetName(scene, name)) yield wrongName(scene, list, name);
      else if (!isAllowedOn(scene, name, key) && !scene.registry.servers.has(name)) {
        const platforms = surfaceLabels(entryOf(catalog.restrictedTo, name) ?? []);
        const message = say('finding.restricted-toolset', { name, platforms, platform: surfaceLabel(key) });
        const fix = () => removingName(scene, at, name);
        yield { code: 'restricted-toolset', severity: 'warning', at, item: name, names: [name], message, fix };
      }
    }
  }
}
