import { labelOfKey } from '../../catalog/labels';
import { BUNDLE_PREFIX } from '../../catalog/names';
import { getIn, isMapping, mappingAt, type Value } from '../../config/data';
import { looseNames } from '../../config/loose-values';
import { listPath, PATHS } from '../../config/paths';
import { say, sentences } from '../../messages';
import { write } from '../../plan/write';
import { fixOf, removingKey, toolsOf, withList } from '../fixes';
import { granting, unmetBy } from '../granting';
import { mayComeFromPlugin, meantPlatform } from '../names';
import { bearingOf } from '../order';
import { isListKey, isPickerWritten, PLATFORM_PARENTS, type RawFinding, type Subject } from '../subject';
import { misspellingsIn, ignoredSettingsIn } from '../ignored-settings';

/** Findings about keys of `platform_toolsets` that no platform reads. */

/** Platforms whose list the gateway reads, although `hermes tools` does not offer them. */
const GATEWAY_ONLY = ['relay', 'msgraph_webhook'];
const EVERY_PLATFORM = /^(?:all|\*|_?defaults?|global|gateway)$/iu;

function mayBePluginPlatform({ snapshot, config }: Subject, key: string, value: Value): boolean {
  return (
    GATEWAY_ONLY.includes(key) ||
    snapshot.facts.gateway.platforms.includes(key) ||
    isPickerWritten(config, key) ||
    mayComeFromPlugin(config, key) ||
    looseNames(value).includes(BUNDLE_PREFIX + key) ||
    PLATFORM_PARENTS.slice(1).some((parent) => isMapping(getIn(config.data, [...parent, key])))
  );
}

function unread(subject: Subject, key: string, value: Value): RawFinding {
  const { config } = subject;
  const at = listPath(key);
  const ignoredSettings = ignoredSettingsIn(config, value, { polarity: 'only', column: key });
  const id = config.column(key).listKey === undefined ? 'finding.unread-platform' : 'finding.shared-list';
  const cause = say(id, { key, platform: labelOfKey(key) });
  const message = sentences(cause, unmetBy(subject, ignoredSettings), ...misspellingsIn(ignoredSettings));
  const fix = () => granting(subject, write(config, at, undefined), ignoredSettings);
  return { code: 'unread-platform', severity: 'warning', at, message, fix, ...bearingOf(ignoredSettings) };
}

function misspelt(subject: Subject, key: string, value: Value, meant: string): RawFinding {
  const { config } = subject;
  const at = listPath(key);
  const ignoredSettings = ignoredSettingsIn(config, value, { polarity: 'only', column: meant });
  const cause = say('finding.unknown-platform.meant', { key, meant });
  const isRenamed = isListKey(config, meant) && !config.listOf(meant) && !isMapping(value);
  const names = looseNames(value);
  const cleared = () => write(config, at, undefined);
  const renamed = () => withList(cleared(), listPath(meant), names, toolsOf(config, names));
  const fix = () =>
    isRenamed
      ? fixOf(say('fix.write', { name: meant }), config, renamed())
      : granting(subject, cleared(), ignoredSettings);
  const message = sentences(
    cause,
    unmetBy(subject, ignoredSettings),
    ...(isRenamed ? [] : misspellingsIn(ignoredSettings)),
  );
  const bearing = isRenamed ? { places: [meant] } : bearingOf(ignoredSettings);
  return { code: 'unknown-platform', severity: 'warning', at, message, fix, ...bearing };
}

export function* platformKeys(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  for (const [key, value] of mappingAt(config.data, PATHS.lists)) {
    if (isListKey(config, key)) continue;
    const at = listPath(key);
    const place = { code: 'unknown-platform', at } as const;
    const meant = meantPlatform(config, key);
    if (config.platforms.includes(key)) yield unread(subject, key, value);
    else if (EVERY_PLATFORM.test(key)) {
      const ignoredSettings = ignoredSettingsIn(config, value, { polarity: 'only' });
      const message = sentences(say('finding.unknown-platform.default', { key }), ...misspellingsIn(ignoredSettings));
      const fix = () => granting(subject, write(config, at, undefined), ignoredSettings);
      yield { ...place, severity: 'warning', message, fix, ...bearingOf(ignoredSettings) };
    } else if (meant !== undefined) yield misspelt(subject, key, value, meant);
    else if (mayBePluginPlatform(subject, key, value)) {
      yield { ...place, severity: 'note', message: say('finding.unknown-platform.plugin', { key }) };
    } else {
      const message = say('finding.unknown-platform', { key });
      yield { ...place, severity: 'warning', message, fix: () => removingKey(config, at), names: [], places: [] };
    }
  }
}
