import { RULES } from '../../../capabilities/platform-rules';
import { enabledInConfig } from '../../../capabilities/platforms';
import { isMapping, mappingAt, type Mapping, type Path, type Value } from '../../../config/data';
import type { FindingCode } from '../../../contract/findings';
import type { Severity } from '../../../contract/options';
import { mergedBlocks, type Setting } from '../../../gates/settings';
import type { HomeSnapshot } from '../../../home/snapshot';
import type { Message } from '../../../messages';

/** A gateway setting that does not do what it says. */
export interface Fault {
  readonly code: FindingCode;
  /** A warning by default. */
  readonly severity?: Severity;
  /** Each setting gets one finding, however many rules object to it. */
  readonly setting: Pick<Setting, 'name' | 'path' | 'file' | 'line'>;
  readonly message: Message;
}

/** The sections in which people write a platform's settings. */
export const blocksOf = (platform: string): Path[] => [[platform], ...mergedBlocks(platform)];

/**
 * Hermes' own platforms that the config mentions and does not switch off. They count even without their keys in `.env`,
 * as in a clone.
 */
export const configuredPlatforms = ({ saved: { data } }: HomeSnapshot): string[] =>
  Object.keys(RULES).filter(
    (platform) =>
      enabledInConfig(data, platform) !== false && blocksOf(platform).some((path) => mappingAt(data, path).size > 0),
  );

/** Every key below a section, at any depth. */
export function* keysBelow(data: Mapping, section: Path): Iterable<{ path: Path; key: string; value: Value }> {
  for (const [key, value] of mappingAt(data, section)) {
    const path = [...section, key];
    yield { path, key, value };
    if (isMapping(value)) yield* keysBelow(data, path);
  }
}
