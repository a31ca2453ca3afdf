import { entryOf, hasRule } from '../../catalog/catalog';
import { guesserAmong } from '../../catalog/closest';
import { nameLabels } from '../../catalog/labels';
import { serverToolName, serverToolset } from '../../catalog/names';
import { asText, getIn, isList, isTruthy, type Value } from '../../config/data';
import { isGlob, literalPattern, nameFilter } from '../../config/glob';
import { looseNames } from '../../config/loose-values';
import { PATHS } from '../../config/paths';
import { keptReadersNowWriting, readersNowWriting } from '../../home/filter-memory';
import { say, sentences } from '../../messages';
import { deny } from '../../plan/deny';
import { includeOnly } from '../../plan/server-filters';
import { pathsUnder, write, writeNames, writeServers } from '../../plan/write';
import { isReadOnly } from '../../resolve/claims';
import type { ResolvedConfig } from '../../resolve/installation';
import type { RunningServer } from '../../resolve/server-tools';
import { NONE, unionOf } from '../../resolve/tool-set';
import { fixOf, removingKey, renamingFix } from '../fixes';
import { isJoined, separated, squashed } from '../loose';
import { dotted, type RawFinding, type Subject } from '../subject';
import { filterPath, withNoTools, withOnly } from './server-entries';

/** Findings about a server's `tools.include` and `tools.exclude` that do not filter as they seem to. */

type Filter = RunningServer['filter'];

/** The server's own names for its tools, as far as a listing has them. */
function listingOf(config: ResolvedConfig, server: string): string[] | undefined {
  const row = config.inventory.rows.get(serverToolset(server));
  if (row?.standIn !== NONE) return undefined;
  return row.tools.flatMap(({ knownAs, utility, label, twins }) =>
    knownAs === 'listed' && !utility ? [label, ...twins] : [],
  );
}

/** Whether an item is one name or pattern. Brackets in it need not be a list's: `[gs]et_*` is a pattern. */
const isOnePattern = (item: Value, listing: readonly string[]): boolean =>
  !isJoined(item) ||
  listing.includes(asText(item)) ||
  (typeof item === 'string' && /^\[[^,"'\s]+\][^,]*\]$/u.test(item));

function misshapen(config: ResolvedConfig, server: string, filter: Filter): RawFinding | undefined {
  const at = filterPath(server, filter);
  const value = getIn(config.data, at) ?? null;
  const listing = listingOf(config, server) ?? [];
  const items = isList(value) ? value : [value];
  const wrong = items.find((item) => !isOnePattern(item, listing) || (item === true && !isList(value)));
  if (wrong === undefined || !isTruthy(wrong)) return undefined;
  const names = isList(value) ? separated(value, (item) => isOnePattern(item, listing)) : looseNames(value);
  const keepsAll = filter === 'exclude' || (!isList(value) && typeof value !== 'string');
  const listed = () => (filter === 'include' ? withOnly(config, server, names) : writeNames(config, at, names));
  return {
    code: isList(value) ? 'joined-names' : 'not-a-list',
    severity: 'error',
    at,
    item: asText(wrong),
    message: say(keepsAll ? 'finding.filter-shape.kept' : 'finding.filter-shape.lost', {
      setting: dotted(at),
      name: server,
    }),
    fix: () => (value === true ? undefined : fixOf(say('fix.make-list'), config, listed())),
  };
}

function* emptyInclude(config: ResolvedConfig, { name, include, exclude }: RunningServer): Iterable<RawFinding> {
  if (include?.length !== 0 || hasRule(config.catalog, 'emptyIncludeIsNothing')) return;
  const at = filterPath(name, 'include');
  const place = { code: 'empty-include', at } as const;
  if (exclude.length > 0) {
    const message = say('finding.empty-include.later', { name });
    yield { ...place, severity: 'note', message, fix: () => removingKey(config, at) };
  } else {
    const fix = () => fixOf(say('fix.exclude-all'), config, withNoTools(config, name));
    yield { ...place, severity: 'warning', message: say('finding.empty-include', { name }), fix };
  }
}

function* ignoredExclude(config: ResolvedConfig, server: RunningServer): Iterable<RawFinding> {
  const { name, filter, include = [], exclude } = server;
  if (filter !== 'include' || exclude.length === 0) return;
  const at = filterPath(name, 'exclude');
  const listing = listingOf(config, name);
  const [isIncluded, isExcluded] = [nameFilter(include), nameFilter(exclude)];
  const literals = [...include, ...exclude].filter((pattern) => !isGlob(pattern));
  const included = [...new Set([...(listing ?? []), ...literals])].filter(isIncluded);
  const kept = included.filter(isExcluded);
  const isOpen = !listing && include.some(isGlob);
  const place = { code: 'exclude-ignored', at } as const;
  if (kept.length === 0 && !(isOpen && exclude.some(isGlob))) {
    // Read-only keeps `exclude` on purpose, for the day that it is lifted.
    if (isReadOnly(config, server)) return;
    const message = say('finding.exclude-ignored.idle', { name });
    yield { ...place, severity: 'note', message, fix: () => removingKey(config, at) };
    return;
  }
  const rest = included.filter((tool) => !isExcluded(tool)).map(literalPattern);
  const narrowed = () =>
    rest.length > 0
      ? writeNames(write(config, at, undefined), filterPath(name, 'include'), rest)
      : withNoTools(config, name);
  const message = say('finding.exclude-ignored', { name, tools: nameLabels(kept.length > 0 ? kept : exclude) });
  yield {
    ...place,
    severity: 'warning',
    message,
    fix: () => (isOpen ? undefined : fixOf(say('fix.trim-include'), config, narrowed())),
  };
}

function unprefixed(server: string, pattern: string): string | undefined {
  const hermesPrefix = serverToolName(server, '');
  const prefixes = [hermesPrefix, hermesPrefix.replaceAll('__', '_'), `mcp_${server}_`, `${server}:`, `${server}__`];
  const prefix = prefixes.find((each) => pattern.startsWith(each) && pattern !== each);
  return prefix === undefined ? undefined : pattern.slice(prefix.length);
}

function* unmatched(config: ResolvedConfig, server: RunningServer): Iterable<RawFinding> {
  const { name, filter } = server;
  const at = filterPath(name, filter);
  const patterns = server[filter] ?? [];
  const listing = listingOf(config, name);
  const listed = new Set(listing);
  const bySpelling = new Map(listing?.map((tool) => [squashed(tool), tool]));
  // Hermes' cache lacks the tools that the filters kept out. So only a listing of Toolboard's own proves that a pattern
  // matches no tool.
  const isComplete = entryOf(config.catalog.mcpTools, name) !== undefined;
  const idle = patterns.filter(
    (pattern) => pattern !== '*' && !listed.has(pattern) && !(isGlob(pattern) && listing?.some(nameFilter([pattern]))),
  );
  const isJudged = listing !== undefined && (filter === 'include' || isComplete);
  const isMatched = nameFilter(patterns);
  const candidates = [...listed].filter((tool) => !isMatched(tool));
  const unexplained: string[] = [];
  const guess = guesserAmong(candidates);
  for (const pattern of idle) {
    const mayGuess = isJudged && !isGlob(pattern);
    const meant =
      unprefixed(name, pattern) ?? bySpelling.get(squashed(pattern)) ?? (mayGuess ? guess(pattern) : undefined);
    if (meant === undefined) {
      unexplained.push(pattern);
      continue;
    }
    const cause = say(`finding.filter-unmatched.${filter}`, { pattern, name });
    const replaced = () =>
      writeNames(config, at, [...new Set(patterns.map((each) => (each === pattern ? meant : each)))]);
    const message = sentences(cause, say('finding.did-you-mean', { meant }));
    const fix = () => renamingFix(say('fix.write', { name: meant }), config, replaced(), { from: pattern, to: meant });
    yield { code: 'filter-unmatched', severity: 'warning', at, item: pattern, message, fix };
  }
  const [first] = unexplained;
  if (!isJudged || first === undefined) return;
  const isAllIdle = isComplete && unexplained.length === patterns.length;
  const message = isAllIdle
    ? say(`finding.filter-unmatched.${filter}`, { pattern: first, name })
    : say('finding.filter-unmatched', { name, patterns: nameLabels(unexplained) });
  yield { code: 'filter-unmatched', severity: isAllIdle ? 'warning' : 'note', at, item: first, message };
}

/** A tool of a read-only server has started to claim that it writes, and `include` still lets it through. */
function* lapsedReadOnly({ config, snapshot }: Subject, server: RunningServer): Iterable<RawFinding> {
  const tools = readersNowWriting(snapshot.facts, config, server);
  if (tools.length === 0) return;
  const { name, include = [] } = server;
  const lapsed = tools.map(literalPattern);
  const rest = include.filter((pattern) => !lapsed.includes(pattern));
  const fixed = () => writeServers(config, [[name, includeOnly(server, rest)]]);
  yield {
    code: 'read-only-writes',
    severity: 'warning',
    at: filterPath(name, 'include'),
    message: say('servers.nowWrites', { server: name, tools: nameLabels(tools), count: tools.length }),
    fix: () => fixOf(say('servers.nowWrites.fix', { count: tools.length }), config, fixed()),
  };
}

/** The same where the server is read-only in some columns, and `kept_tools` still lets the tool through. */
function* lapsedInColumns({ config, snapshot }: Subject, server: RunningServer): Iterable<RawFinding> {
  const writing = unionOf(keptReadersNowWriting(snapshot.facts, config, server), ({ bit }) => bit);
  for (const at of writing === NONE ? [] : pathsUnder(config.data, PATHS.keptTools)) {
    const key = at.at(-1) ?? '';
    const lapsed = writing & unionOf(config.denialsUnder(key), ({ kept }) => kept);
    const tools = config.inventory.toolsIn(lapsed).map(({ label }) => label);
    const count = tools.length;
    if (count === 0) continue;
    const fixed = () => deny(config, key, lapsed, () => false);
    yield {
      code: 'read-only-writes',
      severity: 'warning',
      at,
      item: config.inventory.toolsIn(lapsed)[0]?.name,
      message: say('servers.nowWrites', { server: server.name, tools: nameLabels(tools), count }),
      fix: () => fixOf(say('servers.nowWrites.fix', { count }), config, fixed()),
    };
  }
}

export function* serverFilters(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  for (const server of config.registry.servers.values()) {
    if (!server.enabled) continue;
    const shapes = (['include', 'exclude'] as const).flatMap((filter) => misshapen(config, server.name, filter) ?? []);
    yield* shapes;
    yield* lapsedReadOnly(subject, server);
    yield* lapsedInColumns(subject, server);
    if (shapes.length === 0) for (const rule of [emptyInclude, ignoredExclude, unmatched]) yield* rule(config, server);
  }
}
