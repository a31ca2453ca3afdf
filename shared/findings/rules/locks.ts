import { listPath, PATHS } from '../../config/paths';
import { namesAt } from '../../config/settings';
import { unenforcedOn } from '../../home/enforcement';
import { say, sentences } from '../../messages';
import { narrowedToLocks } from '../../plan/locks';
import { addNames, dropName, pathsUnder } from '../../plan/write';
import type { ResolvedConfig } from '../../resolve/installation';
import { isUnknownTool, lockPaths } from '../../resolve/locks';
import { NONE, unionOf } from '../../resolve/tool-set';
import { gapsAmong } from '../../views/gaps';
import { placeLabels } from '../../views/places';
import { fixOf, forGap, renamingFix } from '../fixes';
import { labelsOf, otherPlugins } from '../names';
import { dotted, type Rule, type RawFinding, type Subject } from '../subject';
import { meantEntry } from './denials';

/**
 * Finds locked columns whose list in Hermes selects more than the lock allows. They would get that without the plugin.
 */
function* loose({ config }: Subject): Iterable<RawFinding> {
  for (const key of config.listKeys) {
    const readers = config.readersOf(key);
    const [lock] = readers.flatMap((column) => config.on(column).locks);
    const narrowed = lock ? narrowedToLocks(config, key) : config;
    const spare = (column: string) => config.on(column).selected & ~narrowed.on(column).selected;
    const columns = readers.filter((column) => spare(column) !== NONE);
    if (!lock || columns.length === 0) continue;
    const values = { platforms: placeLabels(config, columns), tools: labelsOf(config, unionOf(columns, spare)) };
    yield {
      code: 'lock-loose',
      severity: 'warning',
      at: config.listOf(key) ? listPath(key) : lock.path,
      message: say('lock.finding.loose', values),
      fix: () => fixOf(say('lock.fix.narrow'), config, narrowed),
    };
  }
}

/**
 * Finds locks that the plugin does not enforce, even those with nothing to withhold today: a lock is there to keep out
 * later tools.
 */
function* unenforced(subject: Subject): Iterable<RawFinding> {
  const { snapshot, config } = subject;
  const idle = [...config.platforms, ...config.parts].filter((column) => {
    const resolution = config.on(column);
    return resolution.locks.length > 0 && (unenforcedOn(snapshot, resolution) & resolution.denied) === NONE;
  });
  for (const { gap, columns } of gapsAmong(snapshot, config, idle)) {
    const [lock] = columns.flatMap((column) => config.on(column).locks);
    const task = say('lock.finding.unenforced', { platforms: placeLabels(config, columns) });
    yield { code: 'denial-unenforced', at: lock?.path ?? PATHS.allowedTools, ...forGap(subject, gap, task) };
  }
}

/**
 * Finds a misspelt name in a lock. An unknown name that resembles no known one is left alone: it may be a tool that
 * comes and goes with its server or plugin.
 */
function misspelt(config: ResolvedConfig, kind: 'tool' | 'toolset', key: string, name: string): RawFinding[] {
  const [tools, rows] = lockPaths(key);
  const pathOf = (each: typeof kind) => (each === 'tool' ? tools : rows);
  const isKnown =
    kind === 'tool' ? !isUnknownTool(config, name) || name.startsWith('mcp__') : config.inventory.rows.has(name);
  const meant = isKnown ? undefined : meantEntry(config, { kind, name });
  if (!meant) return [];
  const result =
    meant.kind === kind
      ? say('finding.did-you-mean', { meant: meant.name })
      : say('finding.belongs-under', { setting: dotted(pathOf(meant.kind).slice(-2)) });
  const moved = () => addNames(dropName(config, pathOf(kind), name), pathOf(meant.kind), [meant.name]);
  return [
    {
      code: 'unknown-name',
      severity: otherPlugins(config).length > 0 ? 'note' : 'warning',
      at: pathOf(kind),
      item: name,
      message: sentences(say('lock.finding.unknown', { name }), result),
      fix: () => renamingFix(say('fix.write', { name: meant.name }), config, moved(), { from: name, to: meant.name }),
    },
  ];
}

function* names({ config }: Subject): Iterable<RawFinding> {
  for (const kind of ['tool', 'toolset'] as const) {
    for (const path of pathsUnder(config.data, kind === 'tool' ? PATHS.allowedTools : PATHS.allowedToolsets)) {
      yield* namesAt(config.data, path).flatMap((name) => misspelt(config, kind, path.at(-1) ?? '', name));
    }
  }
}

export const lockRules: readonly Rule[] = [loose, unenforced, names];
