import { closestName } from '../../catalog/closest';
import { KANBAN } from '../../catalog/names';
import { getIn, isList, isMapping, isTruthy, mappingAt, sameValue, type Path, type Value } from '../../config/data';
import { looseNames, switchIn } from '../../config/loose-values';
import { isToolSetting, PATHS } from '../../config/paths';
import { optsIntoKanban } from '../../config/settings';
import { say, sentences } from '../../messages';
import { write, writeNames } from '../../plan/write';
import type { ResolvedConfig } from '../../resolve/installation';
import { covers } from '../../resolve/tool-set';
import { fixOf } from '../fixes';
import { granting, unmetBy } from '../granting';
import { polarityOf, squashed } from '../loose';
import { isKnownName } from '../names';
import { bearingOf } from '../order';
import { dotted, PLATFORM_PARENTS, type RawFinding, type Subject } from '../subject';
import { DEFAULT_BUNDLE, misspellingsIn, ignoredSettingsIn, type IgnoredSetting } from '../ignored-settings';
import { isMisplaced } from './misplaced-settings';

/** Keys that look like tool settings, in places where Hermes looks for none. */

interface DeadKey {
  readonly at: Path;
  readonly ignoredSettings: readonly IgnoredSetting[];
}

const SECTIONS: readonly Path[] = [[], ['agent'], ['agents'], ['gateway'], ['tools'], ['security'], ['model']];
/** Toolsets with a top-level section of settings in which Hermes does not read `enabled`. */
const UNSWITCHED_SECTIONS = [
  'terminal',
  'file',
  'code_execution',
  'browser',
  'web',
  'x_search',
  'computer_use',
  'delegation',
  'memory',
  'image_gen',
  'vision',
];
/** Dead keys that Hermes writes itself. One of them is no mistake as long as it agrees with the real lists. */
const WRITTEN_BY_HERMES: readonly Path[] = [PATHS.topLevelToolsets, ['tools', 'enabled_toolsets']];
const READ: readonly Path[] = [PATHS.lists, PATHS.disabled, PATHS.servers, PATHS.customToolsets];

const isAmong = (paths: readonly Path[], path: Path): boolean => paths.some((other) => sameValue(other, path));

const MISSPELLABLE = ['platform_toolsets', 'disabled_toolsets', 'mcp_servers', 'custom_toolsets'];
/**
 * The setting that a key is probably meant to be: it may be misspelt, or be a dotted path as `hermes config set` takes
 * it.
 */
const settingMeantBy = (key: string): string | undefined =>
  /tool|mcp./iu.test(key) && key.length > 8
    ? closestName(key.replace(/^agent\./u, '').replace(/^(platform_toolsets)\..*/u, '$1'), MISSPELLABLE)
    : undefined;

function ignoredSettingsOfKey(
  config: ResolvedConfig,
  parent: Path,
  key: string,
  value: Value,
  column?: string,
): IgnoredSetting[] | undefined {
  const inTools = sameValue(parent, ['tools']);
  const meant = settingMeantBy(key);
  const polarity = polarityOf(key, inTools) ?? (meant === 'disabled_toolsets' ? 'never' : undefined);
  if (meant === 'platform_toolsets') {
    const named = config.platforms.find((each) => key.endsWith(`.${each}`));
    return ignoredSettingsIn(config, value, { polarity: 'only', column: column ?? named });
  }
  if (polarity) return ignoredSettingsIn(config, value, { polarity, column });
  const state = switchIn(value);
  if (inTools && state === false && isKnownName(config, key)) {
    return [{ polarity: 'never', names: [key] }];
  }
  const isPlatform = config.platforms.includes(key) && (isList(value) || (inTools && isMapping(value)));
  const ignoredSettings = isPlatform ? ignoredSettingsIn(config, value, { polarity: 'only', column: key }) : [];
  return ignoredSettings.some(({ names, misspelt }) => names.length > (misspelt?.size ?? 0))
    ? ignoredSettings
    : undefined;
}

function* keysUnder(config: ResolvedConfig, parent: Path, column?: string): Iterable<DeadKey> {
  for (const [key, value] of mappingAt(config.data, parent)) {
    const at = [...parent, key];
    // Top-level `tools` is a real section of Hermes', and its keys are searched as those of any other section.
    if (isAmong(READ, at) || value === null || (sameValue(at, ['tools']) && isMapping(value))) continue;
    const ignoredSettings = ignoredSettingsOfKey(config, parent, key, value, column);
    const isSwitchInside = isMapping(value) && switchIn(value) === false;
    if (ignoredSettings) yield { at: isSwitchInside ? [...at, 'enabled'] : at, ignoredSettings };
  }
}

function* deadKeysIn(config: ResolvedConfig): Iterable<DeadKey> {
  for (const parent of [...SECTIONS, PATHS.pluginEntry]) yield* keysUnder(config, parent);
  for (const column of config.platforms) {
    for (const block of PLATFORM_PARENTS.map((parent) => [...parent, column])) {
      yield* keysUnder(config, block, column);
      yield* keysUnder(config, [...block, 'extra'], column);
    }
  }
  for (const name of UNSWITCHED_SECTIONS) {
    const at = [name, 'enabled'];
    if (switchIn(getIn(config.data, at)) === false)
      yield { at, ignoredSettings: [{ polarity: 'never', names: [name] }] };
  }
}

/** The config without a dead key. Top-level `toolsets` keeps `kanban`, the one name that Hermes does read there. */
function without(config: ResolvedConfig, at: Path): ResolvedConfig {
  if (!isToolSetting(at)) return config;
  const keepsKanban = sameValue(at, PATHS.topLevelToolsets) && optsIntoKanban(config.data);
  return keepsKanban ? writeNames(config, at, [KANBAN]) : write(config, at, undefined);
}

function spotOf(subject: Subject, { at, ignoredSettings: all }: DeadKey): RawFinding {
  const { config } = subject;
  const setting = dotted(at);
  const isTopLevel = sameValue(at, PATHS.topLevelToolsets);
  const ignoredSettings = all.filter(({ names, polarity }) => names.length > 0 || polarity === 'only');
  const result = unmetBy(subject, ignoredSettings);
  const isHarmless = ignoredSettings.length === 0 || isAmong(WRITTEN_BY_HERMES, at) || !isToolSetting(at);
  const isUnderstood = ignoredSettings.every(({ misspelt }) => !misspelt?.size);
  const place = { at, ...bearingOf(ignoredSettings) };
  if (!result && isHarmless && isUnderstood) {
    const fix = () => fixOf(say('fix.remove-key'), config, without(config, at));
    return { ...place, code: 'idle-key', severity: 'note', message: say('finding.idle-key', { setting }), fix };
  }
  const cause = say(isTopLevel ? 'finding.dead-key.top-level' : 'finding.dead-key', { setting });
  const advice = say(ignoredSettings[0]?.polarity === 'never' ? 'finding.advice.never' : 'finding.advice.only');
  // Misspelt names are quoted only from the tool settings, since anywhere else a word may be a secret.
  const misspellings = isToolSetting(at) ? misspellingsIn(ignoredSettings) : [];
  return {
    ...place,
    code: 'dead-key',
    severity: 'warning',
    message: sentences(cause, result ?? say('finding.result.none'), advice, ...misspellings),
    fix: () =>
      isToolSetting(at) || isUnderstood ? granting(subject, without(config, at), ignoredSettings) : undefined,
  };
}

function isUsualTopLevelList(config: ResolvedConfig, at: Path): boolean {
  if (!sameValue(at, PATHS.topLevelToolsets)) return false;
  const value = getIn(config.data, at);
  const names = looseNames(value);
  const { hidden, denied } = config.on('cli');
  // An empty top-level `toolsets` is what switching kanban off leaves behind. Where that cannot be its cause, the user
  // is trying to have no tools.
  if (isList(value) && names.length === 0) return config.listOf('cli') !== undefined || covers(denied, hidden);
  return !isMapping(value) && names.every((name) => name === DEFAULT_BUNDLE || name === KANBAN);
}

/**
 * Finds `mcp_servers` or `custom_toolsets` under a wrong name or parent. They may hold secrets, so no fix moves them.
 */
function* misplacedSections(config: ResolvedConfig): Iterable<RawFinding> {
  const platformBlocks = PLATFORM_PARENTS.flatMap((parent) => config.platforms.map((key) => [...parent, key]));
  for (const parent of [...SECTIONS, ['mcp'], ...platformBlocks]) {
    for (const [key, value] of mappingAt(config.data, parent)) {
      const at = [...parent, key];
      const meant = squashed(dotted(at)) === 'mcpservers' ? 'mcp_servers' : settingMeantBy(key);
      if ((meant !== 'mcp_servers' && meant !== 'custom_toolsets') || isAmong(READ, at) || !isTruthy(value)) continue;
      const message = say('finding.dead-section', { setting: dotted(at), meant });
      yield { code: 'dead-key', severity: 'warning', at, message };
    }
  }
}

export function* deadKeys(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  for (const key of deadKeysIn(config))
    if (!isUsualTopLevelList(config, key.at) && !isMisplaced(config, key.at)) yield spotOf(subject, key);
  yield* misplacedSections(config);
}
