import { hasRule, type Catalog } from '../catalog/catalog';
import { chatColumn, partOf, type Column, type OwnList } from '../catalog/columns';
import { partKey, readPartKey, type Part } from '../catalog/parts';
import { mappingAt, type Mapping, type Path } from '../config/data';
import { keysWithLimits } from '../config/limit-kinds';
import { memo } from '../memo';
import { namesAt } from '../config/settings';
import { isGroupId } from '../contract/ids';
import type { HomeFacts } from '../host/host';

/** The columns of a home's chats, cron jobs and webhook routes. */

type Known = Pick<Column, 'name' | 'ownList' | 'inherits' | 'maker' | 'isPaused' | 'hasNoAgent'> & {
  readonly isGroup?: boolean;
};

const ROUTE_PARENTS: readonly Path[] = [['gateway', 'platforms'], ['platforms'], ['gateway']];

const LISTED_IN: Partial<Record<Part['kind'], 'cronJobs' | 'webhookRoutes'>> = {
  job: 'cronJobs',
  route: 'webhookRoutes',
};

export const routePaths = (data: Mapping): [name: string, path: Path][] =>
  ROUTE_PARENTS.flatMap((parent) => {
    const path = [...parent, 'webhook', 'extra', 'routes'];
    return [...mappingAt(data, path).keys()].map((name): [string, Path] => [name, [...path, name]]);
  });

/** An empty list stands for the platform's. */
const ownList = (list: OwnList): OwnList | undefined => (list.names.length > 0 ? list : undefined);

function knownRuns(
  catalog: Catalog,
  { cronJobs = [], webhookRoutes = [], handedRoutes = [] }: Partial<HomeFacts>,
  data: Mapping,
): Map<string, Known> {
  const runs = new Map<string, Known>();
  for (const { id, toolsets: names, hasEmptyList, hasNoAgent, name, isPaused, inherits, maker } of cronJobs) {
    const key = partKey({ platform: 'cron', kind: 'job', id });
    const getsNothing = hasNoAgent || (hasEmptyList && hasRule(catalog, 'emptyJobListIsNothing'));
    runs.set(key, {
      name,
      isPaused,
      hasNoAgent,
      inherits,
      maker,
      ownList: getsNothing ? { names: [], readAs: 'names' } : ownList({ names, readAs: 'with-servers' }),
    });
  }
  const addRoute = (id: string, names: readonly string[], source?: Pick<OwnList, 'setting' | 'isHanded'>) =>
    runs.set(partKey({ platform: 'webhook', kind: 'route', id }), {
      name: id,
      ownList: ownList({ names, readAs: 'list', ...source }),
    });
  for (const { name, toolsets } of handedRoutes) addRoute(name, toolsets, { isHanded: true });
  for (const { name, toolsets } of webhookRoutes) addRoute(name, toolsets);
  // A route in the config wins over a subscription of the same name.
  for (const [name, path] of routePaths(data)) {
    const setting = [...path, 'toolsets'];
    addRoute(name, namesAt(data, setting), { setting });
  }
  return runs;
}

export interface Columns {
  /**
   * Any part's key has a column, settings or not. Another key that Hermes does not know is taken for a chat platform's.
   */
  column(key: string): Column;
  /** Whether the key is a platform's, or that of a part which such a platform can have. */
  isColumn(key: string): boolean;
  /** The platforms, then the cron jobs and webhook routes. */
  readonly columns: readonly Column[];
  /** The keys of the jobs and routes that have a list of their own, or their maker's limits. */
  readonly ownRuns: readonly string[];
}

export function columnsOf(
  catalog: Catalog,
  platforms: readonly Column[],
  home: Partial<HomeFacts>,
  data: Mapping,
): Columns {
  const byKey = new Map(platforms.map((platform) => [platform.key, platform]));
  const isListRead = ({ kind }: Part) => !home.unreadable?.includes(LISTED_IN[kind] ?? 'chats');
  const runs = knownRuns(catalog, home, data);
  const chats = new Map(
    home.chats?.map(({ platform, id, name, type = 'dm' }): [string, Known] => [
      partKey({ platform, kind: 'chat', id }),
      { name, isGroup: type !== 'dm' || isGroupId(platform, id) },
    ]),
  );

  function partColumn(key: string, part: Part): Column {
    const known = runs.get(key) ?? chats.get(key);
    const { isGroup = part.kind === 'chat' && isGroupId(part.platform, part.id ?? ''), ...own } = known ?? {};
    // Whoever writes in a group is also held to the limits of all groups.
    const parent = column(isGroup ? partKey({ platform: part.platform, kind: 'groups' }) : part.platform);
    // Hermes knows nothing of lists of people, so it cannot lack one.
    const isUnlisted = part.id !== undefined && part.kind !== 'people' && !known && isListRead(part);
    return partOf(parent, key, { ...own, part, isUnlisted });
  }

  const column = memo((key: string): Column => {
    const part = readPartKey(key);
    return part ? partColumn(key, part) : (byKey.get(key) ?? chatColumn(key));
  });
  const runColumns = [...runs.keys()].map(column).filter(({ part }) => part);
  return {
    column,
    isColumn: (key) => byKey.has(readPartKey(key)?.platform ?? key),
    columns: [...platforms, ...runColumns],
    ownRuns: runColumns.filter((run) => run.ownList ?? run.inherits ?? run.maker).map(({ key }) => key),
  };
}

/** The keys of the parts that have a limit, and of the lists of people. */
export const partsIn = (data: Mapping, { column, isColumn }: Columns): string[] =>
  keysWithLimits(data).filter((key) => column(key).part && isColumn(key));
