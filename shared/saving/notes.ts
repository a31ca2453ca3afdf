import { nameLabels, labelsOfKeys } from '../catalog/labels';
import { CONTEXT_ENGINE } from '../catalog/names';
import {} from '../config/limit-kinds';
import { LIMIT_SETTINGS } from '../config/limit-kinds';
import { listPath } from '../config/paths';
import { hasOwnContextEngine } from '../config/settings';
import type { Note } from '../contract/views';
import { routedChats } from '../gates/routed';
import { unenforcedOn } from '../home/enforcement';
import { onceUpdated } from '../home/planning';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import type { Plan } from '../plan/plan';
import { differ } from '../plan/write';
import { bundlesIn } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { changeOn } from '../views/effects';
import { quiet, warning } from '../views/notes';
import { placeLabels } from '../views/places';
import { extraLineNotes } from './extra-lines';
import { conditionNotes } from './conditions';
import { lockNotes } from './locks';
import { noteAbout } from './note-about';
import { riskNotes } from './risks';
import { waitingNotes } from './waiting-notes';

/** What a plan does besides giving and taking tools. */

function pluginNotes(snapshot: HomeSnapshot, plan: Plan): Note[] {
  const { before, after, pluginFiles, widerWithoutPlugin } = plan;
  const { folder, state, lacksHook } = snapshot.facts.plugin;
  const install = snapshot.place.home === undefined ? 'review.plugin-elsewhere' : (`review.plugin-${state}` as const);
  const isReady = state === 'current' && before.pluginActive;
  const bringsHook = snapshot.place.home !== undefined && (state !== 'current' || lacksHook === true);
  const woken = [...after.registry.custom.keys()].filter(
    (name) => !before.pluginActive && bundlesIn(before.data).has(name),
  );
  const wider = (column: string): ToolSet => widerWithoutPlugin.get(column) ?? NONE;
  const dormant = (column: string): ToolSet =>
    unenforcedOn(onceUpdated(snapshot, plan), after.on(column)) &
    ~unenforcedOn(snapshot, before.on(column)) &
    ~wider(column);
  return [
    ...quiet(pluginFiles === 'install' && !isReady, say(install, { folder })),
    ...quiet(
      pluginFiles === 'install' && bringsHook,
      say('review.plugin-hook', { profile: snapshot.place.profile ?? 'default' }),
    ),
    ...quiet(pluginFiles === 'remove', say('review.plugin-removed', { folder })),
    ...noteAbout(plan, 'warning', 'review.not-enforced', dormant),
    ...noteAbout(plan, 'warning', 'review.wider', wider),
    ...quiet(
      woken.length > 0 && plan.pluginNeed !== undefined,
      say('review.bundles-wake', { names: nameLabels(woken) }),
    ),
  ];
}

function listNotes({ before, after }: Plan): Note[] {
  const written = after.listKeys.filter((key) => differ(before, after, listPath(key)));
  const starts = (has: (config: ResolvedConfig, key: string) => boolean): string[] =>
    written.filter((key) => !has(before, key) && has(after, key));
  const lacksOrigin = (rule: string) => (config: ResolvedConfig, key: string) =>
    [...config.namesOn(key).values()].every((origin) => origin.rule !== rule);
  const platformsNote = (id: 'spelt-out' | 'servers-named' | 'context-engine', keys: readonly string[]): Note[] =>
    quiet(keys.length > 0, say(`review.${id}`, { platforms: placeLabels(after, keys), count: keys.length }));
  const hasServers = [...after.registry.servers.values()].some(({ enabled }) => enabled);
  const keptAsIs = written.filter((key) => changeOn(before, after, key).gained === NONE);
  const lifted = before.disabled.filter((name) => overlaps(before.registry.takes(name), ~after.disabledTools));
  return [
    ...warning(lifted.length > 0, say('review.lifted', { names: nameLabels(lifted), count: keptAsIs.length })),
    ...written
      .map(after.readersOf)
      .flatMap((readers) => quiet(readers.length > 1, say('note.shared-list', { platforms: labelsOfKeys(readers) }))),
    ...platformsNote(
      'spelt-out',
      starts(lacksOrigin('implied')).filter((key) => after.listOf(key)),
    ),
    ...platformsNote('servers-named', hasServers ? starts(lacksOrigin('every-server')) : []),
    ...platformsNote(
      'context-engine',
      starts((config, key) => hasOwnContextEngine(config.data) && config.namesOn(key).has(CONTEXT_ENGINE)),
    ),
  ];
}

/** Cron jobs and webhook routes keep their own lists, which a save does not write. */
function strandedNotes({ before, after }: Plan): Note[] {
  const kept = bundlesIn(after.data);
  return [...bundlesIn(before.data).keys()]
    .filter((name) => !kept.has(name))
    .flatMap((name) => {
      const users = after.columns.filter(({ ownList }) => ownList?.names.includes(name));
      return warning(
        users.length > 0,
        say('review.stranded', { name, users: nameLabels(users.map((user) => user.name ?? user.key)) }),
      );
    });
}

/** Warns when limits are set on a chat that another profile serves, where they have no effect. */
const routedNotes = (snapshot: HomeSnapshot, { before, after }: Plan): Note[] =>
  routedChats(snapshot).flatMap(({ part = '', name, profile }) =>
    warning(
      after.parts.includes(part) && LIMIT_SETTINGS.some((setting) => differ(before, after, [...setting, part])),
      say('review.routed', { name, profile }),
    ),
  );

export const reviewNotes = (snapshot: HomeSnapshot, plan: Plan): Note[] => [
  ...conditionNotes(onceUpdated(snapshot, plan), plan),
  ...pluginNotes(snapshot, plan),
  ...routedNotes(snapshot, plan),
  ...lockNotes(snapshot, plan),
  ...riskNotes(snapshot, plan),
  ...waitingNotes(plan),
  ...listNotes(plan),
  ...extraLineNotes(plan),
  ...strandedNotes(plan),
  ...(snapshot.file.linkedTo ? quiet(plan.changesConfig, say('review.linked', { path: snapshot.file.linkedTo })) : []),
];
