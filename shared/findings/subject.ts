import { getIn, mappingAt, type Path } from '../config/data';
import { listPath, PATHS } from '../config/paths';
import type { FindingCode, Severity } from '../contract/findings';
import type { Action } from '../contract/views';
import type { Profile } from '../home/profiles';
import type { HomeSnapshot } from '../home/snapshot';
import type { Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';

/** What the rules look at. */
export interface Subject {
  readonly snapshot: HomeSnapshot;
  /** This one and those beside it. */
  readonly profiles: readonly Profile[];
  /** With the draft applied. */
  readonly config: ResolvedConfig;
  /** Repeated keys whose earlier copies the draft removes. */
  readonly dropped: readonly Path[];
  readonly inUse: readonly string[];
}

/**
 * The order of fixes: first the file is made to say what its author wrote, then come the `choices` ("these tools
 * and no others"), and last the `limits`, which only take tools away.
 */
export const STAGES = ['copies', 'shapes', 'keys', 'names', 'removals', 'choices', 'limits'] as const;
export type Stage = (typeof STAGES)[number];

/** A finding before it has a line, and before its fix is planned. */
export interface Spot {
  readonly code: FindingCode;
  readonly severity: Severity;
  readonly at: Path;
  /** The name in the list at that path, or whatever else tells two findings there apart. */
  readonly item?: string;
  /** For a place that no path names. */
  readonly line?: number;
  /** The file of that line, unless it is the config. */
  readonly file?: string;
  readonly message: Message;
  readonly fix?: () => Action | undefined;
  /** Where the fix goes among others, if not where its code puts it. */
  readonly stage?: Stage;
  /** The toolsets and tools that the fix bears on, if not all. */
  readonly names?: readonly string[];
  /** The platforms that the fix bears on, if not the one in its path. */
  readonly places?: readonly string[] | 'everywhere';
}

export type Rule = (subject: Subject) => Iterable<Spot>;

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

/** Hermes' picker leaves these records, and lists names that nobody chose. */
export const isPickerWritten = ({ data }: ResolvedConfig, key: string): boolean =>
  [PATHS.knownBuiltin, PATHS.knownPlugin].some((path) => getIn(data, [...path, key]) !== undefined);

/** The sections that may hold a platform's own settings. */
export const PLATFORM_PARENTS: readonly Path[] = [[], ['platforms'], ['gateway'], ['gateway', 'platforms']];
