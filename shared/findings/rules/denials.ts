import { guesserAmong } from '../../catalog/closest';
import { serverToolName, serverToolset, spellingsOf } from '../../catalog/names';
import { getIn, isList, isMapping, isNameList, mappingAt, type Path } from '../../config/data';
import { LIMIT_SETTINGS } from '../../config/limit-kinds';
import { looseNames } from '../../config/loose-values';
import { memo, memoByIdentity } from '../../config/memo';
import { ALL_COLUMNS, PATHS } from '../../config/paths';
import { namesAt } from '../../config/settings';
import { unenforcedOn } from '../../home/enforcement';
import { say, sentences } from '../../messages';
import { dropDenial } from '../../plan/deny';
import { addNames, write, writeNames } from '../../plan/write';
import { denialPath, denialsUnder, type Denial } from '../../resolve/denials';
import type { ResolvedConfig } from '../../resolve/installation';
import { NONE, unionOf } from '../../resolve/tool-set';
import { gapsAmong } from '../../views/gaps';
import { placeLabels } from '../../views/places';
import { fixOf, forGap, removingKey, removingName, renamingFix } from '../fixes';
import { labelsOf, meantPlatform, otherPlugins, toolCalled, toolGuesser } from '../names';
import { dotted, type Rule, type Spot, type Subject } from '../subject';
import { meantPart } from './parts';
import { isOneName, joinedNames } from './shapes';

/** The settings of Toolboard's own plugin. */

const SETTINGS = PATHS.deniedTools.slice(0, -1);

function* unenforced(subject: Subject): Iterable<Spot> {
  const { snapshot, config } = subject;
  if (getIn(config.data, SETTINGS) === undefined) return;
  const keptOn = (column: string) => {
    const resolution = config.on(column);
    const isMalformed = resolution.denials.some(({ kind }) => kind === 'malformed');
    return isMalformed ? NONE : unenforcedOn(snapshot, resolution) & resolution.denied;
  };
  const keeping = [...config.platforms, ...config.parts].filter((column) => keptOn(column) !== NONE);
  for (const { gap, columns } of gapsAmong(snapshot, config, keeping)) {
    const values = { tools: labelsOf(config, unionOf(columns, keptOn)), platforms: placeLabels(config, columns) };
    const at = LIMIT_SETTINGS.find((path) => getIn(config.data, path) !== undefined) ?? SETTINGS;
    yield { code: 'denial-unenforced', at, ...forGap(subject, gap, say('gap.still-given', values)) };
  }
}

function malformed(config: ResolvedConfig, at: Path, listAt?: Path): Spot {
  const names = looseNames(getIn(config.data, at));
  const fix = () =>
    listAt && fixOf(say('fix.make-list'), config, writeNames(write(config, at, undefined), listAt, names));
  const message = say('finding.denial-malformed', { setting: dotted(at) });
  return { code: 'denial-malformed', severity: 'error', at, message, fix };
}

const rowGuesser = memoByIdentity(({ rows }: ResolvedConfig['inventory']) => memo(guesserAmong([...rows.keys()])));

/** Where a name that stands for no tool belongs, and how it is spelt there. */
export function meantEntry(
  config: ResolvedConfig,
  { kind, name }: Pick<Denial, 'kind' | 'name'>,
): { kind: 'tool' | 'toolset'; name: string } | undefined {
  const { inventory } = config;
  const tool = toolCalled(config, name);
  if (tool) return { kind: 'tool', name: tool.name };
  const row = [name, serverToolset(name)].find((each) => inventory.rows.has(each));
  if (row !== undefined) return { kind: 'toolset', name: row };
  const meant = (kind === 'tool' ? toolGuesser : rowGuesser)(inventory)(name);
  return meant === undefined ? undefined : { kind: kind === 'tool' ? 'tool' : 'toolset', name: meant };
}

function idleDenial(config: ResolvedConfig, key: string, denial: Denial): Spot | undefined {
  const { kind, name, path: at } = denial;
  const isOfServer = [...config.registry.servers.keys()].some((server) => name.startsWith(serverToolName(server, '')));
  // A denial is written under a tool's later name too, and a listing lacks the tools that a filter keeps out.
  const isForeseen = kind === 'tool' && (spellingsOf(name).length > 1 || isOfServer);
  if (isForeseen || name === 'None' || !isOneName(config, name) || config.inventory.rows.get(name)?.set === NONE)
    return undefined;
  const place = { code: 'unknown-name', at, item: name } as const;
  const cause = say(kind === 'tool' ? 'finding.unknown-denial.tool' : 'finding.unknown-denial.toolset', { name });
  const meant = meantEntry(config, denial);
  if (!meant) {
    const severity = otherPlugins(config).length > 0 ? 'note' : 'warning';
    return { ...place, severity, message: cause, fix: () => removingName(config, at, name) };
  }
  const moved = () => addNames(dropDenial(config, denial), denialPath(meant.kind, key), [meant.name]);
  const result =
    meant.kind === kind
      ? say('finding.did-you-mean', { meant: meant.name })
      : say('finding.belongs-under', { setting: dotted(denialPath(meant.kind, key).slice(-2)) });
  const fix = () =>
    renamingFix(say('fix.turn-off', { name: meant.name }), config, moved(), { from: name, to: meant.name });
  return { ...place, severity: 'warning', message: sentences(cause, result), fix };
}

function unknownKey(config: ResolvedConfig, at: Path, key: string): Spot {
  const meant = key.includes('/') ? meantPart(config, key) : meantPlatform(config, key);
  const place = { code: 'unknown-platform', at } as const;
  if (meant === undefined) {
    const message = say('finding.unknown-platform.plugin', { key });
    return { ...place, severity: 'note', message, fix: () => removingKey(config, at) };
  }
  const to = [...at.slice(0, -1), meant];
  // An empty list moves too, since it is a lock on nothing.
  const names = [...new Set([to, at].flatMap((path) => namesAt(config.data, path)))];
  const moved = () => writeNames(write(config, at, undefined), to, names);
  const fix = () => fixOf(say('fix.write', { name: meant }), config, moved());
  return { ...place, severity: 'warning', message: say('finding.unknown-platform.meant', { key, meant }), fix };
}

function* entries({ config }: Subject): Iterable<Spot> {
  const isMisshapen = (path: Path): boolean => {
    const value = getIn(config.data, path) ?? null;
    return value !== null && !isMapping(value);
  };
  if (isMisshapen(SETTINGS)) yield malformed(config, SETTINGS);
  const keys = new Set<string>();
  for (const section of LIMIT_SETTINGS) {
    if (isMisshapen(section)) yield malformed(config, section, [...section, ALL_COLUMNS]);
    for (const [key, value] of mappingAt(config.data, section)) {
      const at = [...section, key];
      if (value !== null && !isNameList(value)) yield malformed(config, at, at);
      else if (key !== ALL_COLUMNS && !config.isColumn(key)) yield unknownKey(config, at, key);
      else if (isList(value)) {
        keys.add(key);
        yield* joinedNames(config, at, false);
      }
    }
  }
  for (const key of keys) {
    yield* denialsUnder(config, key).flatMap(
      (denial) => (denial.tools === NONE && idleDenial(config, key, denial)) || [],
    );
  }
}

export const denialRules: readonly Rule[] = [unenforced, entries];
