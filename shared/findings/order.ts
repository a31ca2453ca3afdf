import { NO_MCP, serverToolset } from '../catalog/names';
import { mappingAt, sameValue, type Path } from '../config/data';
import { PLATFORM_SETTINGS } from '../config/limit-kinds';
import { looseNames } from '../config/loose-values';
import { memoByIdentity } from '../memo';
import { ALL_COLUMNS, PATHS, startsWith } from '../config/paths';
import type { FindingCode } from '../contract/findings';
import type { ResolvedConfig } from '../resolve/installation';
import { rowTools, serverTools } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { toolsOf } from './fixes';
import { toolCalled } from './names';
import { STAGES, type RawFinding, type Stage } from './subject';
import type { IgnoredSetting } from './ignored-settings';

/**
 * Says which fixes must be made before which. Two fixes that affect the same tools in the same place are always made in
 * the same order, so the result does not depend on which button the user presses first.
 */

const STAGE_OF: Partial<Record<FindingCode, Stage>> = {
  'duplicate-key': 'copies',
  'not-a-list': 'shapes',
  'joined-names': 'shapes',
  'server-misshapen': 'shapes',
  'denial-malformed': 'shapes',
  'unknown-platform': 'keys',
  'unknown-name': 'names',
  'tool-as-toolset': 'names',
  'bundle-lost': 'names',
  'kanban-hidden': 'names',
  'block-too-wide': 'names',
  'server-cancelled': 'names',
  'filter-unmatched': 'names',
  'custom-needs-plugin': 'names',
  'restricted-toolset': 'names',
  'not-on-cron': 'names',
  'block-of-bundle': 'names',
  'negated-name': 'removals',
  'foreign-toolset': 'removals',
};

/**
 * A fix of these stages may write a whole list, which changes what the next one finds. So they are ordered even within
 * their stage.
 */
const ONE_AT_A_TIME: readonly Stage[] = ['keys', 'choices'];

const ALL: ToolSet = ~NONE;

/** The two places, besides platforms, that a fix can affect: the servers' entries and the blocks. */
const [SERVERS, BLOCKS] = [PATHS.servers.join('.'), PATHS.disabled.join('.')];
/**
 * The places that a fix which blocks tools affects: the blocks, and the lists of the platforms that ignore blocks in
 * part.
 */
export const BLOCKING_PLACES = [BLOCKS, 'cli', 'acp', 'api_server'];

/**
 * The stage, names and places of a fix that carries out ignored settings. The places always include the servers'
 * entries, since those also decide whether a setting is met.
 */
export function bearingOf(ignoredSettings: readonly IgnoredSetting[]): Pick<RawFinding, 'stage' | 'names' | 'places'> {
  const columns = ignoredSettings.flatMap(({ column }) => column ?? []);
  const isForAll = columns.length < ignoredSettings.length;
  const places = [...columns, SERVERS];
  if (ignoredSettings.some(({ polarity }) => polarity === 'only'))
    return { stage: 'choices', places: isForAll ? 'everywhere' : places };
  const names = ignoredSettings.flatMap((ignored) => ignored.names);
  return { stage: 'limits', names, places: isForAll ? [...places, ...BLOCKING_PLACES] : places };
}

const serverAt = (at: Path): string | undefined => (startsWith(at, PATHS.servers) ? at[1] : undefined);

function placesAt(config: ResolvedConfig, at: Path, stage: Stage): NonNullable<RawFinding['places']> {
  if (serverAt(at) !== undefined) return [SERVERS];
  if (sameValue(at, PATHS.disabled) && stage === 'shapes') return [BLOCKS];
  const section = PLATFORM_SETTINGS.find((path) => startsWith(at, path));
  const key = (section && at[section.length]) ?? ALL_COLUMNS;
  return config.platforms.includes(key) ? [key] : 'everywhere';
}

function namesAffectedAt({ data }: ResolvedConfig, at: Path): string[] | undefined {
  // Custom toolsets may include one another, so a fix to one counts as affecting the names in all of them.
  if (startsWith(at, PATHS.customToolsets))
    return [...mappingAt(data, PATHS.customToolsets)].flat().flatMap(looseNames);
  const server = serverAt(at);
  return server === undefined ? undefined : [server];
}

const toolsAbout = (config: ResolvedConfig, name: string): ToolSet =>
  name === NO_MCP
    ? serverTools(config)
    : rowTools(config, name) |
      rowTools(config, serverToolset(name)) |
      toolsOf(config, [name]) |
      (toolCalled(config, name)?.bit ?? NONE);

const footprints = memoByIdentity((config: ResolvedConfig) =>
  memoByIdentity((raw: RawFinding) => {
    const { stage = STAGE_OF[raw.code] ?? 'limits', names = namesAffectedAt(config, raw.at) } = raw;
    const places = raw.places ?? placesAt(config, raw.at, stage);
    return {
      stage,
      tools: names ? unionOf(names, (name) => toolsAbout(config, name)) : ALL,
      keys: places === 'everywhere' ? undefined : places.map((place) => config.column(place).listKey ?? place),
    };
  }),
);

/** The errors and warnings whose fixes must be made before that of `raw`, in the order in which to make them. */
export function goingBefore(config: ResolvedConfig, rawFindings: readonly RawFinding[], raw: RawFinding): RawFinding[] {
  const footprintOf = footprints(config);
  const rankOf = (each: RawFinding): number => STAGES.indexOf(footprintOf(each).stage);
  const { stage, tools, keys } = footprintOf(raw);
  const peers = ONE_AT_A_TIME.includes(stage) ? rawFindings.indexOf(raw) : 0;
  // The fix of a note waits only for the early stages, whose text it could overwrite: if a later fix undoes it, the
  // note simply comes back. Removing an idle key cannot be undone that way, so that fix keeps its own stage.
  const isAdvice = raw.severity === 'note' && raw.code !== 'idle-key';
  const rank = isAdvice ? STAGES.indexOf('keys') : rankOf(raw);
  return rawFindings
    .filter((other, at) => {
      if (other.severity === 'note' || !other.fix) return false;
      const isEarlier = rankOf(other) < rank || (rankOf(other) === rank && at < peers);
      const theirs = footprintOf(other);
      const sharesPlace = !keys || !theirs.keys || keys.some((key) => theirs.keys?.includes(key));
      return isEarlier && sharesPlace && (theirs.tools === ALL || overlaps(tools, theirs.tools));
    })
    .toSorted((a, b) => rankOf(a) - rankOf(b));
}
