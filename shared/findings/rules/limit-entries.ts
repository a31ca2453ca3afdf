import { platformOf, tellsPeopleApart } from '../../catalog/parts';
import { getIn, isList, isMapping, isNameList, mappingAt, sameValue, type Path } from '../../config/data';
import { ALL_KINDS, LIMIT_KINDS, type LimitKind } from '../../config/limit-kinds';
import { misshapenOnWayTo } from '../../config/limit-readers';
import { looseNames } from '../../config/loose-values';
import { ALL_COLUMNS, PATHS, PLUGIN_SETTINGS } from '../../config/paths';
import { say } from '../../messages';
import { pathsUnder, write, writeNames } from '../../plan/write';
import type { ResolvedConfig } from '../../resolve/installation';
import { fixOf, removingKey } from '../fixes';
import { moved } from '../moving';
import { meantPlatform } from '../names';
import { dotted, type RawFinding, type Subject } from '../subject';
import { isMisplaced } from './misplaced-settings';
import { meantPart } from './parts';
import { joinedNames } from './shapes';

/** The shape and the keys of each kind of limit. The names in their lists are left to the rules of each kind. */

/** The one platform that a list of ids can be meant for, if the config uses only one. */
function onlyChatPlatform({ inUse }: Subject): string | undefined {
  const [only, second] = inUse.filter(tellsPeopleApart);
  return second === undefined ? only : undefined;
}

/** The place of the list that a misshapen value was meant to be, by the levels that it lacks. */
function meantList(subject: Subject, kind: LimitKind, at: Path): Path | undefined {
  const [section = '', key, list] = at.slice(PLUGIN_SETTINGS.length);
  if (section === '') return undefined;
  if (LIMIT_KINDS[kind].decides !== 'members') {
    const lists = LIMIT_KINDS[kind].reader.listsOf(key ?? ALL_COLUMNS).map(([, path]) => path);
    // Of `read` and `write`, the first allows less.
    return lists.find((path) => sameValue(path.slice(0, at.length), at));
  }
  const isPlatform = key !== undefined && subject.config.platforms.includes(key);
  const platform = isPlatform ? key : onlyChatPlatform(subject);
  if (platform === undefined) return undefined;
  const name = list ?? (isPlatform || key === undefined ? 'guests' : key);
  return kind === 'people' ? [...PATHS.people, platform, name] : [...PATHS.owners, platform];
}

function malformed(subject: Subject, kind: LimitKind, at: Path): RawFinding {
  const { config } = subject;
  const [value, listAt] = [getIn(config.data, at), meantList(subject, kind, at)];
  const isIds = LIMIT_KINDS[kind].decides === 'members';
  // A folder's name may hold a space or a comma, and an id may be a number.
  const isOneName = (kind === 'folders' && typeof value === 'string') || typeof value === 'number';
  const cleared = write(config, at, undefined);
  function mended(to: Path): ResolvedConfig {
    if (isNameList(value)) return moved(config, at, to);
    return writeNames(cleared, to, isOneName ? [String(value)] : looseNames(value));
  }
  return {
    code: 'denial-malformed',
    severity: 'error',
    at,
    message: say(isIds ? 'misshapen.ids' : kind === 'folders' ? 'misshapen.folders' : 'finding.denial-malformed', {
      setting: dotted(at),
      kind,
    }),
    fix: () => listAt && fixOf(say('fix.make-list'), config, mended(listAt)),
  };
}

function unknownKey(config: ResolvedConfig, at: Path, key: string): RawFinding {
  const isPart = key.includes('/');
  const meant = isPart ? meantPart(config, key) : meantPlatform(config, key);
  const place = { code: 'unknown-platform', at } as const;
  if (meant === undefined) {
    const message = say('finding.unknown-platform.plugin', { key });
    // A plugin may bring a platform that Toolboard does not know, but no new kind of part.
    const severity = isPart && config.platforms.includes(platformOf(key)) ? 'warning' : 'note';
    return { ...place, severity, message, fix: () => removingKey(config, at) };
  }
  const fix = () => fixOf(say('fix.write', { name: meant }), config, moved(config, at, [...at.slice(0, -1), meant]));
  return { ...place, severity: 'warning', message: say('finding.unknown-platform.meant', { key, meant }), fix };
}

/** The places of one kind's lists. Any column's key will do to find a section, or a level of it, that is no mapping. */
function listsOfKind({ data }: ResolvedConfig, kind: LimitKind): Path[] {
  const { reader } = LIMIT_KINDS[kind];
  if (kind === 'people')
    return [PATHS.people, ...pathsUnder(data, PATHS.people)].flatMap((path): Path[] =>
      isMapping(getIn(data, path)) && path !== PATHS.people
        ? pathsUnder(data, path)
        : [[...path, '', ''].slice(0, PATHS.people.length + 2)],
    );
  return [ALL_COLUMNS, ...reader.columnsIn(data)].flatMap((key) => reader.listsOf(key).map(([, path]) => path));
}

export function* limitEntries(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  const { data } = config;
  const isReported = (path: Path) => path.length > PLUGIN_SETTINGS.length + 1 && isMisplaced(config, path);
  for (const kind of ALL_KINDS) {
    const lists = listsOfKind(config, kind);
    const misshapen = lists.map((list) => misshapenOnWayTo(data, list, PLUGIN_SETTINGS.length));
    for (const at of misshapen) if (at && !isReported(at)) yield malformed(subject, kind, at);

    for (const section of LIMIT_KINDS[kind].reader.sections) {
      for (const [key, value] of mappingAt(data, section)) {
        const at = [...section, key];
        if (isReported(at) || misshapen.some((path) => sameValue(path, at))) continue;
        if (key !== ALL_COLUMNS && !config.isColumn(key)) yield unknownKey(config, at, key);
        else if (isList(value) && LIMIT_KINDS[kind].decides !== 'members') yield* joinedNames(config, at, false);
      }
    }
  }
}
