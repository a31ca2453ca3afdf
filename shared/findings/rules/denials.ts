import { unenforcedOn } from '../../board/enforcement';
import { gapMessage, gapsAmong } from '../../board/gaps';
import { guesserAmong } from '../../catalog/closest';
import { surfaceLabels } from '../../catalog/labels';
import { serverToolName, serverToolset, spellingsOf } from '../../catalog/names';
import { getIn, isList, isMapping, isNameList, mappingAt, type Path } from '../../config/data';
import { ALL_SURFACES, PATHS } from '../../config/paths';
import { namesAt } from '../../config/settings';
import { say, sentences } from '../../messages';
import { addNames, write, writeNames } from '../../plan/write';
import { denialPath, denialsUnder, type Denial } from '../../resolve/denials';
import { memo, memoByIdentity } from '../../resolve/memo';
import { NONE, unionOf } from '../../resolve/tool-set';
import type { Scene } from '../../resolve/world';
import { fixOf, removingKey, removingName } from '../fixes';
import { looseNames } from '../loose';
import { labelsOf, meantPlatform, otherPlugins, toolCalled } from '../names';
import { installing, mayHavePlugin } from '../plugin';
import { dotted, type Rule, type Spot, type Subject } from '../subject';
import { isOneName, joinedNames } from './shapes';

/** The settings of Toolboard's own plugin. */

const SETTINGS = PATHS.deniedTools.slice(0, -1);
const SECTIONS = [PATHS.deniedTools, PATHS.deniedToolsets];

const withNames = (scene: Scene, at: Path, names: readonly string[]): Scene =>
  addNames(scene, at, namesAt(scene.data, at), names);

function* unenforced(subject: Subject): Iterable<Spot> {
  const { situation, scene } = subject;
  if (getIn(scene.data, SETTINGS) === undefined) return;
  const keptOn = (surface: string) => {
    const resolution = scene.on(surface);
    const isMalformed = resolution.denials.some(({ kind }) => kind === 'malformed');
    return isMalformed ? NONE : unenforcedOn(situation, resolution) & resolution.denied;
  };
  const keeping = scene.world.surfaces.filter((surface) => keptOn(surface) !== NONE);
  for (const { gap, surfaces } of gapsAmong(situation, scene, keeping)) {
    const values = { tools: labelsOf(scene, unionOf(surfaces, keptOn)), platforms: surfaceLabels(surfaces) };
    yield {
      code: 'denial-unenforced',
      severity: mayHavePlugin(subject) ? 'note' : 'warning',
      at: SECTIONS.find((path) => getIn(scene.data, path) !== undefined) ?? SETTINGS,
      message: sentences(say('gap.still-given', values), gapMessage(situation, gap)),
      fix: () => installing(subject, gap),
    };
  }
}

function malformed(scene: Scene, at: Path, listAt?: Path): Spot {
  const names = looseNames(getIn(scene.data, at));
  const fix = () =>
    listAt && fixOf(say('fix.make-list'), scene, writeNames(write(scene, at, undefined), listAt, names));
  const message = say('finding.denial-malformed', { setting: dotted(at) });
  return { code: 'denial-malformed', severity: 'error', at, message, fix };
}

const guessers = memoByIdentity(({ world: { inventory } }: Scene) => ({
  tool: memo(guesserAmong([...inventory.tools.keys()])),
  toolset: memo(guesserAmong([...inventory.rows.keys()])),
}));

/** Where a name that denies nothing belongs, and how it is spelt there. */
function meantDenial(scene: Scene, { kind, name }: Denial): { kind: 'tool' | 'toolset'; name: string } | undefined {
  const { inventory } = scene.world;
  const tool = toolCalled(scene, name);
  if (tool) return { kind: 'tool', name: tool.name };
  const row = [name, serverToolset(name)].find((each) => inventory.rows.has(each));
  if (row !== undefined) return { kind: 'toolset', name: row };
  const meant = guessers(scene)[kind === 'tool' ? 'tool' : 'toolset'](name);
  return meant === undefined ? undefined : { kind: kind === 'tool' ? 'tool' : 'toolset', name: meant };
}

function idleDenial(scene: Scene, key: string, denial: Denial): Spot | undefined {
  const { kind, name, path: at } = denial;
  const isOfServer = [...scene.registry.servers.keys()].some((server) => name.startsWith(serverToolName(server, '')));
  // A denial is written under a tool's later name too, and a listing lacks the tools that a filter keeps out.
  const isForeseen = kind === 'tool' && (spellingsOf(name).length > 1 || isOfServer);
  if (isForeseen || name === 'None' || !isOneName(scene, name) || scene.world.inventory.rows.get(name)?.set === NONE)
    return undefined;
  const place = { code: 'unknown-name', at, item: name } as const;
  const cause = say(kind === 'tool' ? 'finding.unknown-denial.tool' : 'finding.unknown-denial.toolset', { name });
  const meant = meantDenial(scene, denial);
  if (!meant) {
    const severity = otherPlugins(scene).length > 0 ? 'note' : 'warning';
    return { ...place, severity, message: cause, fix: () => removingName(scene, at, name) };
  }
  const rest = namesAt(scene.data, at).filter((other) => other !== name);
  const moved = () =>
    withNames(write(scene, at, rest.length > 0 ? rest : undefined), denialPath(meant.kind, key), [meant.name]);
  const result =
    meant.kind === kind
      ? say('finding.did-you-mean', { meant: meant.name })
      : say('finding.belongs-under', { setting: dotted(denialPath(meant.kind, key).slice(-2)) });
  const fix = () => fixOf(say('fix.turn-off', { name: meant.name }), scene, moved());
  return { ...place, severity: 'warning', message: sentences(cause, result), fix };
}

function unknownKey(scene: Scene, at: Path, key: string): Spot {
  const meant = meantPlatform(scene, key);
  const place = { code: 'unknown-platform', at } as const;
  if (meant === undefined) {
    const message = say('finding.unknown-platform.plugin', { key });
    return { ...place, severity: 'note', message, fix: () => removingKey(scene, at) };
  }
  const moved = () => withNames(write(scene, at, undefined), [...at.slice(0, -1), meant], namesAt(scene.data, at));
  const fix = () => fixOf(say('fix.write', { name: meant }), scene, moved());
  return { ...place, severity: 'warning', message: say('finding.unknown-platform.meant', { key, meant }), fix };
}

function* entries({ scene }: Subject): Iterable<Spot> {
  const isMisshapen = (path: Path): boolean => {
    const value = getIn(scene.data, path) ?? null;
    return value !== null && !isMapping(value);
  };
  if (isMisshapen(SETTINGS)) yield malformed(scene, SETTINGS);
  const keys = new Set<string>();
  for (const section of SECTIONS) {
    if (isMisshapen(section)) yield malformed(scene, section, [...section, ALL_SURFACES]);
    for (const [key, value] of mappingAt(scene.data, section)) {
      const at = [...section, key];
      if (value !== null && !isNameList(value)) yield malformed(scene, at, at);
      else if (key !== ALL_SURFACES && !scene.world.surfaces.includes(key)) yield unknownKey(scene, at, key);
      else if (isList(value)) {
        keys.add(key);
        yield* joinedNames(scene, at, false);
      }
    }
  }
  for (const key of keys) {
    yield* denialsUnder(scene, key).flatMap(
      (denial) => (denial.tools === NONE && idleDenial(scene, key, denial)) || [],
    );
  }
}

export const denialRules: readonly Rule[] = [unenforced, entries];
