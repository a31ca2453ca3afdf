import { memo } from '../memo';
import type { Caller, CallerCounts } from '../host/usage';
import { fits, type PartCaller } from '../resolve/fitting';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { sharingList } from '../resolve/reach';

export interface PlacedCallers {
  readonly key: string;
  readonly own: readonly CallerCounts[];
  /** Those of `own` that get their tools from this column, and not from a list of their own. */
  readonly followers: readonly CallerCounts[];
  /** Other callers that a switch in this column may reach. */
  readonly sharers: readonly CallerCounts[];
}

/**
 * The sources under which Hermes records some platforms' sessions. A kanban worker and a one-shot run get the CLI's
 * tools.
 */
const PLATFORM_BY_SOURCE = new Map([
  ['kanban', 'cli'],
  ['oneshot', 'cli'],
  ['gui', 'desktop'],
]);

const platformOfCaller = ({ source }: Caller): string => PLATFORM_BY_SOURCE.get(source) ?? source;

const isOfUnknownJob = ({ caller }: CallerCounts): boolean => caller.source === 'cron' && caller.job === undefined;

const asPartCaller = (caller: Caller): PartCaller => ({
  ...caller,
  platform: platformOfCaller(caller),
  route: caller.user?.replace(/^webhook:/u, ''),
});

/** The callers of each column that has any: every platform, each part with settings, and the `named` ones. */
export function placeCallers(config: ResolvedConfig, callers: readonly CallerCounts[], named: readonly string[]) {
  const onPlatform = memo((platform: string) => callers.filter(({ caller }) => platformOfCaller(caller) === platform));
  const callersOf = memo((key: string): CallerCounts[] => {
    const { platform, part } = config.column(key);
    if (!part) return onPlatform(platform);
    return onPlatform(platform).filter(
      (each) => !isOfUnknownJob(each) && fits(key, asPartCaller(each.caller), config.data),
    );
  });
  const unplaced = callers.filter(({ caller }) => !config.platforms.includes(platformOfCaller(caller)));
  const withOwnList = new Set(config.columns.flatMap(({ key, ownList }) => (ownList ? callersOf(key) : [])));

  function sharersOf(key: string): CallerCounts[] {
    const sharing = config.column(key).part ? [] : sharingList(config, key);
    const jobs = config.columns.flatMap((job) =>
      job.part?.kind === 'job' && job.platform !== key && config.on(job.key).limitKeys.includes(key) ? job.key : [],
    );
    // The callers of the columns that share this one's list or limits.
    const others = [...sharing, ...jobs].filter((other) => other !== key).flatMap(callersOf);
    // A run whose job Hermes did not record may have been any job's. And `hermes chat --source` takes any name, so an
    // unknown source may be the CLI.
    if (config.column(key).part?.kind === 'job') return [...others, ...callers.filter(isOfUnknownJob)];
    return sharing.includes('cli') ? [...others, ...unplaced] : others;
  }

  const keys = new Set([...distinctColumns(config), ...named.filter(config.isColumn)]);
  const columns = [...keys]
    .filter((key) => callersOf(key).length > 0)
    .map((key): PlacedCallers => {
      const own = callersOf(key);
      const followers = config.column(key).part ? own : own.filter((each) => !withOwnList.has(each));
      return { key, own, followers, sharers: sharersOf(key) };
    });
  return { columns, unplaced };
}
