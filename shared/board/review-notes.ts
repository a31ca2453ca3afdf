import { nameLabels, surfaceLabels, toolLabels } from '../catalog/labels';
import { CONTEXT_ENGINE, HOST_PYTHON_TOOL, LOCAL_SURFACES, SHELL_TOOL } from '../catalog/names';
import { getIn, sameValue, type Path } from '../config/data';
import { PATHS } from '../config/paths';
import { hasOwnContextEngine } from '../config/settings';
import type { Note } from '../contract/views';
import { say, type Message } from '../messages';
import { listKeys } from '../plan/list-search';
import type { Plan } from '../plan/plan';
import { bundlesIn } from '../resolve/bundles';
import { impossibleOn } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { changeOn } from './effects';
import { ownLists } from './own-lists';
import { offeredBy, unenforcedOn, type Situation } from './situation';

/** What a plan does besides giving and taking tools. */

const warning = (message: Message): Note => ({ tone: 'warning', message });
const quiet = (message: Message): Note => ({ tone: 'quiet', message });

export const changes = ({ before, after }: Plan, path: Path): boolean =>
  !sameValue(getIn(before.state.data, path), getIn(after.state.data, path));

/** A message about the tools that a test picks on each surface, if it picks any. */
function about({ after }: Plan, pick: (surface: string) => ToolSet, note: (values: Message['values']) => Note): Note[] {
  const surfaces = after.world.surfaces.filter((surface) => pick(surface) !== NONE);
  const tools = toolLabels(after.world.inventory.toolsIn(unionOf(surfaces, pick)));
  return surfaces.length === 0 ? [] : [note({ platforms: surfaceLabels(surfaces), tools })];
}

function pluginNotes({ reading }: Situation, plan: Plan): Note[] {
  const { before, after, pluginFiles, widerWithoutPlugin } = plan;
  const { folder, state } = reading.home.plugin;
  const install = reading.place.home === undefined ? 'review.plugin-elsewhere' : (`review.plugin-${state}` as const);
  const woken = [...after.registry.custom.keys()].filter(
    (name) => !before.pluginActive && bundlesIn(before.data).has(name),
  );
  const dormant = (surface: string): ToolSet =>
    unenforcedOn(after, after.on(surface)) & ~unenforcedOn(before, before.on(surface));
  return [
    ...(pluginFiles ? [quiet(say(pluginFiles === 'install' ? install : 'review.plugin-removed', { folder }))] : []),
    ...about(plan, dormant, (values) => warning(say('review.not-enforced', values))),
    ...about(
      plan,
      (surface) => widerWithoutPlugin.get(surface) ?? NONE,
      (values) => warning(say('review.wider', values)),
    ),
    ...(woken.length > 0 && plan.pluginNeed ? [quiet(say('review.bundles-wake', { names: nameLabels(woken) }))] : []),
  ];
}

function riskNotes(situation: Situation, plan: Plan): Note[] {
  const { before, after } = plan;
  const { setOf } = after.world.inventory;
  const gained = (surface: string): ToolSet => changeOn(before, after, surface).gained;
  const hearsOthers = (surface: string): boolean => ![...LOCAL_SURFACES, 'acp', 'cron', 'webhook'].includes(surface);
  const newlyOffered = (surface: string): ToolSet =>
    offeredBy(situation, after.on(surface)) & ~offeredBy(situation, before.on(surface)) & ~gained(surface);
  const gone = (surface: string): ToolSet => changeOn(before, after, surface).lost & impossibleOn(after, surface);
  const shells = setOf([SHELL_TOOL, 'execute_code']);
  return [
    ...about(
      plan,
      (surface) => (hearsOthers(surface) ? gained(surface) & shells : NONE),
      (values) => warning(say('review.shell', values)),
    ),
    ...about(
      plan,
      (surface) => (surface === 'webhook' ? gained(surface) : NONE),
      (values) => warning(say('review.webhook', values)),
    ),
    ...about(
      plan,
      (surface) => newlyOffered(surface) & setOf([HOST_PYTHON_TOOL]),
      (values) => warning(say('review.host-python', values)),
    ),
    ...about(plan, gone, (values) => warning(say('review.one-way', values))),
  ];
}

function listNotes(plan: Plan): Note[] {
  const { before, after } = plan;
  const written = listKeys(after).filter((key) => changes(plan, [...PATHS.lists, key]));
  const starts = (has: (scene: Scene, key: string) => boolean): string[] =>
    written.filter((key) => !has(before, key) && has(after, key));
  const hasOrigin = (rule: string) => (scene: Scene, key: string) =>
    [...scene.namesOn(key).values()].some((origin) => origin.rule === rule);
  const platformsNote = (id: 'spelt-out' | 'servers-named' | 'context-engine', keys: readonly string[]): Note[] =>
    keys.length === 0 ? [] : [quiet(say(`review.${id}`, { platforms: surfaceLabels(keys), count: keys.length }))];
  const lifted = before.disabled.filter((name) => overlaps(before.registry.takes(name), ~after.disabledTools));
  return [
    ...(lifted.length > 0 ? [warning(say('review.lifted', { names: nameLabels(lifted), count: written.length }))] : []),
    ...(written.includes('cli') ? [quiet(say('note.shared-list', { platforms: surfaceLabels(LOCAL_SURFACES) }))] : []),
    ...platformsNote(
      'spelt-out',
      starts((scene, key) => !hasOrigin('implied')(scene, key)).filter((key) => after.listOf(key)),
    ),
    ...platformsNote(
      'servers-named',
      starts((scene, key) => !hasOrigin('every-server')(scene, key)).filter(() =>
        [...after.registry.servers.values()].some(({ enabled }) => enabled),
      ),
    ),
    ...platformsNote(
      'context-engine',
      starts((scene, key) => hasOwnContextEngine(scene.data) && scene.namesOn(key).has(CONTEXT_ENGINE)),
    ),
  ];
}

/** Cron jobs and webhook routes keep their own lists, which a save does not write. */
function strandedNotes({ reading }: Situation, { before, after }: Plan): Note[] {
  const kept = bundlesIn(after.data);
  return [...bundlesIn(before.data).keys()]
    .filter((name) => !kept.has(name))
    .flatMap((name) => {
      const users = ownLists(reading, after.data).filter(({ toolsets }) => toolsets.includes(name));
      return users.length === 0
        ? []
        : warning(say('review.stranded', { name, users: nameLabels(users.map((user) => user.name)) }));
    });
}

export const reviewNotes = (situation: Situation, plan: Plan): Note[] => [
  ...pluginNotes(situation, plan),
  ...riskNotes(situation, plan),
  ...listNotes(plan),
  ...strandedNotes(situation, plan),
];
