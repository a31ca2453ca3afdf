import { BUNDLE_PREFIX } from '../catalog/names';
import { isList, isMapping, type Value } from '../config/data';
import { looseNames, switchIn } from '../config/loose-values';
import { ALL_COLUMNS } from '../config/paths';
import { say, type Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { polarityOf, type Polarity } from './loose';
import { meantName, negatedBy } from './names';

export const DEFAULT_BUNDLE = `${BUNDLE_PREFIX}cli`;
const MOST_NAMED = 10;

/** What a setting that Hermes ignores asks for. */
export interface IgnoredSetting {
  readonly polarity: Polarity;
  readonly names: readonly string[];
  /** The platform that the setting is about. Absent if it is about every platform. */
  readonly column?: string;
  /**
   * The setting's unknown names, each with the name that was probably meant, if there is one. `names` holds the meant
   * ones.
   */
  readonly misspelt?: ReadonlyMap<string, string | undefined>;
}

function asMeant(
  config: ResolvedConfig,
  written: readonly string[],
  ignored: Omit<IgnoredSetting, 'names'>,
): IgnoredSetting[] {
  const isNegated = (name: string): boolean => ignored.polarity === 'only' && negatedBy(config, name) !== undefined;
  const negated = written.filter(isNegated).flatMap((name) => negatedBy(config, name) ?? []);
  const readings = written.filter((name) => !isNegated(name)).map((name) => [name, meantName(config, name)] as const);
  const plain: IgnoredSetting = {
    ...ignored,
    names: readings.map(([name, meant]) => meant ?? name),
    misspelt: new Map(readings.filter(([name, meant]) => meant !== name)),
  };
  if (negated.length === 0) return [plain];
  return [...(readings.length > 0 ? [plain] : []), { ...ignored, polarity: 'never', names: negated }];
}

/** One sentence for each unknown name, which says what the fix will do with it. */
export const misspellingsIn = (ignoredSettings: readonly IgnoredSetting[]): Message[] =>
  ignoredSettings
    .flatMap(({ misspelt = [] }) => [...misspelt])
    .slice(0, MOST_NAMED)
    .map(([name, meant]) =>
      meant === undefined ? say('finding.unknown-name', { name }) : say('fix.reads-as', { name, meant }),
    );

export function ignoredSettingsIn(
  config: ResolvedConfig,
  value: Value | undefined,
  ignored: Omit<IgnoredSetting, 'names'>,
): IgnoredSetting[] {
  if (!isMapping(value))
    return isList(value) || typeof value === 'string' ? asMeant(config, looseNames(value), ignored) : [];
  const [on, off]: [string[], string[]] = [[], []];
  const nested = [...value].flatMap(([key, child]) => {
    const state = switchIn(child);
    if (state !== undefined) {
      (state ? on : off).push(key);
      return [];
    }
    if (key === ALL_COLUMNS) return ignoredSettingsIn(config, child, ignored);
    if (config.platforms.includes(key)) return ignoredSettingsIn(config, child, { ...ignored, column: key });
    const polarity = polarityOf(key, true);
    return polarity ? ignoredSettingsIn(config, child, { ...ignored, polarity }) : [];
  });
  // A mapping of switches that are all on, such as `{web: true}`, can only mean "these and no others".
  const names = ignored.polarity === 'only' && off.length > 0 ? off : on;
  const polarity = names === off ? 'never' : ignored.polarity;
  return names.length > 0 ? [...nested, ...asMeant(config, names, { ...ignored, polarity })] : nested;
}
