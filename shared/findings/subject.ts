import { getIn, mappingAt, type Path } from '../config/data';
import { listPath, PATHS } from '../config/paths';
import type { FindingCode } from '../contract/findings';
import type { Severity } from '../contract/options';
import type { Action } from '../contract/views';
import type { Profile } from '../home/profiles';
import type { HomeSnapshot } from '../home/snapshot';
import type { Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';

/** Everything that the rules for findings look at. */
export interface Subject {
  readonly snapshot: HomeSnapshot;
  /** The open profile and the others under the same root. */
  readonly profiles: readonly Profile[];
  /** The config with the draft applied. */
  readonly config: ResolvedConfig;
  /** Repeated keys whose earlier copies the draft removes. */
  readonly dropped: readonly Path[];
  readonly inUse: readonly string[];
}

/**
 * The order in which fixes are made. The first stages make the file say what its author wrote. Then come the `choices`
 * ("these tools and no others"), and last the `limits`, which only take tools away.
 */
export const STAGES = ['copies', 'shapes', 'keys', 'names', 'removals', 'choices', 'limits'] as const;
export type Stage = (typeof STAGES)[number];

/** A finding as a rule reports it: its line is not looked up yet, and its fix is planned only on demand. */
export interface RawFinding {
  readonly code: FindingCode;
  readonly severity: Severity;
  readonly at: Path;
  /** The name in the list at `at`, or whatever else tells two findings at that path apart. */
  readonly item?: string;
  /** The line, for a finding whose place no path can name. */
  readonly line?: number;
  /** The file that the line is in, if that is not config.yaml. */
  readonly file?: string;
  readonly message: Message;
  readonly fix?: () => Action | undefined;
  /** The stage of the fix, if it is not the usual one for this code. */
  readonly stage?: Stage;
  /** The toolsets and tools that the fix affects. Absent if it may affect any. */
  readonly names?: readonly string[];
  /** The platforms that the fix affects, if they are not just the one in `at`. */
  readonly places?: readonly string[] | 'everywhere';
}

export type Rule = (subject: Subject) => Iterable<RawFinding>;

export interface SavedList {
  readonly key: string;
  readonly at: Path;
  readonly names: readonly string[];
}

export const dotted = (path: Path): string => path.join('.');

export const isListKey = ({ listKeys }: ResolvedConfig, key: string): boolean => listKeys.includes(key);

/** The platform lists that Hermes reads. */
export function savedLists(config: ResolvedConfig): SavedList[] {
  return [...mappingAt(config.data, PATHS.lists).keys()].flatMap((key) => {
    const names = isListKey(config, key) ? config.listOf(key) : undefined;
    return names ? { key, at: listPath(key), names } : [];
  });
}

/** The platforms that this user cares about: CLI, those in use, and those with a list. */
export const keysOfInterest = ({ config, inUse }: Subject): string[] =>
  [...new Set(['cli', ...inUse, ...savedLists(config).map(({ key }) => key)])].filter((key) => isListKey(config, key));

/**
 * Whether a platform's list was written by `hermes tools`, which leaves these records and also lists names that the
 * user did not choose.
 */
export const isPickerWritten = ({ data }: ResolvedConfig, key: string): boolean =>
  [PATHS.knownBuiltin, PATHS.knownPlugin].some((path) => getIn(data, [...path, key]) !== undefined);

/** The sections that may hold a platform's own settings. */
export const PLATFORM_PARENTS: readonly Path[] = [[], ['platforms'], ['gateway'], ['gateway', 'platforms']];
