import { guesserAmong } from '../../catalog/closest';
import { serverToolName, serverToolset, spellingsOf } from '../../catalog/names';
import { getIn } from '../../config/data';
import { LIMIT_SETTINGS, limitsIn } from '../../config/limit-kinds';
import { memo, memoByIdentity } from '../../memo';
import { ALL_COLUMNS, PLUGIN_SETTINGS } from '../../config/paths';
import { unenforcedOn } from '../../home/enforcement';
import { say, sentences } from '../../messages';
import { dropDenial } from '../../plan/deny';
import { addNames } from '../../plan/write';
import type { Denial } from '../../resolve/causes';
import { denialPath } from '../../resolve/denials';
import type { ResolvedConfig } from '../../resolve/installation';
import { NONE, unionOf } from '../../resolve/tool-set';
import { gapsAmong } from '../../views/gaps';
import { placeLabels } from '../../views/places';
import { forGap, removingName, renamingFix } from '../fixes';
import { labelsOf, otherPlugins, toolCalled, toolGuesser } from '../names';
import { dotted, type Rule, type RawFinding, type Subject } from '../subject';
import { isOneName } from './shapes';

/** The tools and toolsets that the plugin is to deny. */

function* unenforced(subject: Subject): Iterable<RawFinding> {
  const { snapshot, config } = subject;
  if (getIn(config.data, PLUGIN_SETTINGS) === undefined) return;
  const keptOn = (column: string) => {
    const resolution = config.on(column);
    const isMalformed = resolution.denials.some(({ kind }) => kind === 'malformed');
    return isMalformed ? NONE : unenforcedOn(snapshot, resolution) & resolution.denied;
  };
  const keeping = [...config.platforms, ...config.parts].filter((column) => keptOn(column) !== NONE);
  for (const { gap, columns } of gapsAmong(snapshot, config, keeping)) {
    const values = { tools: labelsOf(config, unionOf(columns, keptOn)), platforms: placeLabels(config, columns) };
    const at = LIMIT_SETTINGS.find((path) => getIn(config.data, path) !== undefined) ?? PLUGIN_SETTINGS;
    yield { code: 'denial-unenforced', at, ...forGap(subject, gap, say('gap.still-given', values)) };
  }
}

const rowGuesser = memoByIdentity(({ rows }: ResolvedConfig['inventory']) => memo(guesserAmong([...rows.keys()])));

/** For an unknown name in a limit: the tool or toolset that was probably meant, which may belong in the other list. */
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

function idleDenial(config: ResolvedConfig, key: string, denial: Denial): RawFinding | undefined {
  const { kind, name, path: at } = denial;
  const isOfServer = [...config.registry.servers.keys()].some((server) => name.startsWith(serverToolName(server, '')));
  // Two kinds of unknown tool names are fine: the name that a later Hermes gives a tool, which Toolboard also writes,
  // and a server's tool that is missing from its listing because a filter keeps it out.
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

function* names({ config }: Subject): Iterable<RawFinding> {
  for (const { kind, column } of limitsIn(config.data)) {
    if (kind !== 'deny' || (column !== ALL_COLUMNS && !config.isColumn(column))) continue;
    yield* config
      .denialsUnder(column)
      .flatMap((denial) => ((denial.tools | denial.kept) === NONE && idleDenial(config, column, denial)) || []);
  }
}

export const denialRules: readonly Rule[] = [unenforced, names];
