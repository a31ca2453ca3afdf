import { labelOfKey } from '../../catalog/labels';
import { NO_MCP } from '../../catalog/names';
import { asText, getIn, isList, isMapping, isTruthy, mappingAt, type Path, type Value } from '../../config/data';
import { looseNames, switchIn } from '../../config/loose-values';
import { listPath, PATHS } from '../../config/paths';
import { parsePythonList } from '../../config/python-list';
import { say, sentences, type MessageId } from '../../messages';
import { write } from '../../plan/write';
import type { ResolvedConfig } from '../../resolve/installation';
import { NONE } from '../../resolve/tool-set';
import { fixOf, removingKey, toolsOf, withList } from '../fixes';
import { granting, unmetBy } from '../granting';
import { isJoined, separated } from '../loose';
import { isToolsetName } from '../names';
import { dotted, isListKey, PLATFORM_PARENTS, type Rule, type RawFinding, type Subject } from '../subject';
import { misspellingsIn, ignoredSettingsIn } from '../ignored-settings';

/** Findings about lists that are written as a text or a mapping, and about items that hold several names. */

/**
 * Whether an item is a single name. One that looks like several still is if a server has that very name, spaces and
 * all.
 */
export const isOneName = (config: ResolvedConfig, item: Value): boolean =>
  !isJoined(item) || isToolsetName(config, asText(item));

const listing = (config: ResolvedConfig, at: Path, names: readonly string[], gives: boolean) => () =>
  fixOf(say('fix.make-list'), config, withList(config, at, names, gives ? toolsOf(config, names) : NONE));

export function joinedNames(config: ResolvedConfig, at: Path, gives: boolean): RawFinding[] {
  const list = getIn(config.data, at);
  const joined = isList(list) ? list.find((item) => !isOneName(config, item)) : undefined;
  if (!isList(list) || joined === undefined) return [];
  const names = separated(list, (item) => isOneName(config, item));
  const message = say('finding.joined-names', { setting: dotted(at) });
  const fix = listing(config, at, names, gives);
  return [{ code: 'joined-names', severity: 'warning', at, item: asText(joined), message, fix }];
}

export function notAList(at: Path, id: MessageId, fix?: RawFinding['fix']): RawFinding {
  return { code: 'not-a-list', severity: 'error', at, message: say(id, { setting: dotted(at) }), fix };
}

function unsavedList(subject: Subject, key: string, value: Value): RawFinding {
  const { config } = subject;
  const at = listPath(key);
  const isOff = !isMapping(value) && switchIn(value) === false;
  const names = isOff ? [NO_MCP] : looseNames(value);
  const ignoredSettings = ignoredSettingsIn(config, isMapping(value) ? value : names, {
    polarity: 'only',
    column: key,
  });
  const cause = say(value === null ? 'finding.not-a-list.null' : 'finding.not-a-list.platform', {
    setting: dotted(at),
    platform: labelOfKey(key),
  });
  const message = sentences(
    cause,
    unmetBy(subject, ignoredSettings),
    ...(isMapping(value) ? misspellingsIn(ignoredSettings) : []),
  );
  const fix = () => {
    if (isMapping(value)) return granting(subject, write(config, at, undefined), ignoredSettings);
    return names.length === 0 && typeof value !== 'string'
      ? removingKey(config, at)
      : listing(config, at, names, true)();
  };
  return { code: 'not-a-list', severity: value === null ? 'warning' : 'error', at, message, fix };
}

function* platformLists(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  for (const [key, value] of mappingAt(config.data, PATHS.lists)) {
    if (!isListKey(config, key)) continue;
    if (config.listOf(key)) yield* joinedNames(config, listPath(key), true);
    else yield unsavedList(subject, key, value);
  }
}

/** Whether Hermes gets the names out of `agent.disabled_toolsets`, which may also be one name or a Python list. */
export function readsBlocks(config: ResolvedConfig): boolean {
  const value = getIn(config.data, PATHS.disabled) ?? null;
  if (typeof value === 'string') return parsePythonList(value) !== undefined || isOneName(config, value);
  return isList(value) || !isTruthy(value);
}

function blocks(subject: Subject): RawFinding[] {
  const { config } = subject;
  const at = PATHS.disabled;
  if (readsBlocks(config)) return joinedNames(config, at, false);
  const value = getIn(config.data, at);
  const ignoredSettings = ignoredSettingsIn(config, value, { polarity: 'never' });
  const cause = say('finding.not-a-list.blocks', { setting: dotted(at) });
  const fix = isMapping(value)
    ? () => granting(subject, write(config, at, undefined), ignoredSettings)
    : listing(config, at, looseNames(value), false);
  const message = sentences(
    cause,
    unmetBy(subject, ignoredSettings),
    ...(isMapping(value) ? misspellingsIn(ignoredSettings) : []),
  );
  // The fix for a mapping blocks what it names, which can change any list. Other fixes can add blocks only after it.
  const bearing = isMapping(value) ? ({ stage: 'removals', places: 'everywhere' } as const) : undefined;
  return [{ code: 'not-a-list', severity: 'error', at, message, fix, ...bearing }];
}

function* records({ config }: Subject): Iterable<RawFinding> {
  for (const section of [PATHS.knownBuiltin, PATHS.knownPlugin]) {
    for (const [key, value] of mappingAt(config.data, section)) {
      const at = [...section, key];
      if (isList(value) || !isTruthy(value)) continue;
      yield {
        ...notAList(at, 'finding.not-a-list.record', listing(config, at, looseNames(value), false)),
        severity: 'warning',
      };
    }
  }
}

/**
 * Finds plugin lists of the wrong shape. They get no fix, since mending one would start plugins other than Toolboard's.
 */
function* pluginLists({ config }: Subject): Iterable<RawFinding> {
  for (const at of [PATHS.enabledPlugins, PATHS.disabledPlugins]) {
    const value = getIn(config.data, at);
    if (isTruthy(value) && !isList(value)) yield notAList(at, 'finding.not-a-list.plugins');
    for (const raw of joinedNames(config, at, false)) yield { ...raw, item: undefined, fix: undefined };
  }
}

function* routeLists({ snapshot, config }: Subject): Iterable<RawFinding> {
  for (const routes of PLATFORM_PARENTS.map((parent) => [...parent, 'webhook', 'extra', 'routes'])) {
    for (const [name, route] of mappingAt(config.data, routes)) {
      const value = getIn(route, ['toolsets']);
      if (isList(value) || !isTruthy(value)) continue;
      const line = snapshot.document.lineOf([...routes, name, 'toolsets']);
      yield { ...notAList(routes, 'finding.not-a-list.route'), item: String(line), line };
    }
  }
}

export const shapeRules: readonly Rule[] = [platformLists, blocks, records, pluginLists, routeLists];
