import { entryOf, hasRule } from '../../catalog/catalog';
import { labelOfKey, labelsOfKeys } from '../../catalog/labels';
import { HOST_PYTHON_TOOL, NO_MCP, RETIRED_NAMES } from '../../catalog/names';
import { getIn, isList, type Path } from '../../config/data';
import { configVersion } from '../../config/settings';
import type { Intent } from '../../contract/intents';
import { hasReference } from '../../host/surroundings';
import { say, sentences, type Message } from '../../messages';
import type { ResolvedConfig } from '../../resolve/installation';
import { defaultBundle, isAllowedOn } from '../../resolve/platform-names';
import { blockedTools, impossibleOn, rowTools } from '../../resolve/reach';
import { overlaps } from '../../resolve/tool-set';
import { targetNamed } from '../../views/targets';
import { fixOf, removingName, replacingName, withNameReplaced } from '../fixes';
import { isToolsetName, mayComeFromPlugin, meantToolset, negatedBy, toolCalled } from '../names';
import { savedLists, type SavedList, type RawFinding, type Subject } from '../subject';
import { idlePluginBehind } from './idle-plugins';
import { isOneName } from './shapes';

/** Findings about names in a platform's list that give it no tools. */

/**
 * The items of a list that are one name each. Items that hold several names, or a nested list, have a finding of their
 * own.
 */
export function singleNames(config: ResolvedConfig, at: Path, names: readonly string[]): string[] {
  const list = getIn(config.data, at);
  const hasCollections = isList(list) && list.some((item) => typeof item === 'object' && item !== null);
  return [...new Set(names)].filter((name) => isOneName(config, name) && !(hasCollections && name.includes('…')));
}

/** The finding for a name that nothing has. `result` says what the name fails to do in its list. */
export function unknownName(
  config: ResolvedConfig,
  at: Path,
  name: string,
  result: Message,
  meant = meantToolset(config, name),
): RawFinding {
  const place = { code: 'unknown-name', at, item: name, names: [name, meant ?? name] } as const;
  const mayBeAnyPlugins = meant === undefined && overlaps(rowTools(config, name), config.unasked.tools);
  if (mayBeAnyPlugins || mayComeFromPlugin(config, name)) {
    return { ...place, severity: 'note', message: say('finding.unknown-name.plugin', { name }) };
  }
  const cause = say(RETIRED_NAMES.includes(name) ? 'finding.unknown-name.retired' : 'finding.unknown-name', { name });
  if (meant === undefined) {
    const message = sentences(cause, result);
    // In a file that Hermes wrote, a retired name is left over from an older release, and the user never asked for it.
    const isLeftover = RETIRED_NAMES.includes(name) && configVersion(config.data) !== undefined;
    return { ...place, severity: isLeftover ? 'note' : 'warning', message, fix: () => removingName(config, at, name) };
  }
  const message = sentences(cause, result, say('finding.did-you-mean', { meant }));
  return { ...place, severity: 'warning', message, fix: () => replacingName(config, at, name, meant) };
}

function wrongName(config: ResolvedConfig, { key, at }: SavedList, name: string): RawFinding {
  const platform = labelOfKey(key);
  const place = { severity: 'warning', at, item: name, names: [name] } as const;
  const switching = (label: Message, intent: Intent) => () =>
    fixOf(label, config, withNameReplaced(config, at, name), intent);

  const tool = toolCalled(config, name);
  if (tool) {
    const message = say('finding.tool-as-toolset', { name, toolset: tool.row, platform });
    const isHopeless =
      overlaps(tool.bit, impossibleOn(config, key) | blockedTools(config)) || name === HOST_PYTHON_TOOL;
    const intent: Intent = { kind: 'switch', target: { kind: 'tool', name: tool.name }, columns: [key], on: true };
    const fix = isHopeless ? () => removingName(config, at, name) : switching(say('fix.turn-on', { name }), intent);
    return { ...place, code: 'tool-as-toolset', message, fix };
  }

  const negated = negatedBy(config, name);
  if (negated !== undefined) {
    const target = targetNamed(config, negated) ?? { kind: 'toolset', name: negated };
    const intent: Intent = { kind: 'switch', target, columns: [key], on: false };
    const message = say('finding.negated-name', { name, negated, platform });
    const fix = switching(say('fix.turn-off', { name: negated }), intent);
    return { ...place, code: 'negated-name', message, fix, names: [name, negated] };
  }

  const meansDefault = ['hermes', 'default', key, `hermes-${key}`].includes(name.toLowerCase());
  const result = say('finding.result.gives-nothing', { platform });
  return unknownName(config, at, name, result, meansDefault ? defaultBundle(config, key) : undefined);
}

export function* listedNames(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  const { catalog } = config;
  for (const list of savedLists(config)) {
    const { key, at } = list;
    for (const name of singleNames(config, at, list.names)) {
      if (name === NO_MCP || hasReference(name) || (name === 'hermes' && hasRule(catalog, 'lenientLists'))) continue;
      if (idlePluginBehind(subject, name)) continue;
      if (!isToolsetName(config, name)) yield wrongName(config, list, name);
      else if (!isAllowedOn(config, name, key) && !config.registry.servers.has(name)) {
        const platforms = labelsOfKeys(entryOf(catalog.restrictedTo, name) ?? []);
        const message = say('finding.restricted-toolset', { name, platforms, platform: labelOfKey(key) });
        const fix = () => removingName(config, at, name);
        yield { code: 'restricted-toolset', severity: 'warning', at, item: name, names: [name], message, fix };
      }
    }
  }
}
