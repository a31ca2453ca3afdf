// Turns the choices of "Share this bot" into ordinary intents. Only what the user chose becomes an intent, so a limit
// that the dialog cannot show stays as it is.
import { labelOfKey } from '../catalog/labels';
import { othersKey, partKey } from '../catalog/parts';
import { followedBy, peopleOn } from '../config/people';
import { ownersOf } from '../config/settings';
import type { Draft, Intent } from '../contract/intents';
import type { Level } from '../contract/options';
import type { GuestChoices, SharingChoices } from '../contract/sharing';
import { say, type Message } from '../messages';
import { columnsNamedBy } from '../plan/parts';
import type { Plan, Planner } from '../plan/plan';
import type { ResolvedConfig } from '../resolve/installation';
import { foldersOn } from '../resolve/limits';
import { overlaps, unionOf } from '../resolve/tool-set';
import { cellOf, targetsOf, WEB, type Ability } from './abilities';

export interface SharingQuestion {
  readonly draft: Draft;
  readonly platform: string;
  readonly choices: SharingChoices;
  readonly firstList: string;
}

export interface SharingPlan {
  /** The plan, which also has the limits of a new list that nobody is in yet, so that its column can show them. */
  readonly plan: Plan;
  /** The keys of the lists of people, then that of everyone else. */
  readonly columns: readonly string[];
  readonly intents: Draft;
  readonly problems: readonly Message[];
}

/** A draft that grows by one intent at a time. An intent that is refused is left out, and its reason is kept. */
class Steps {
  readonly intents: Intent[] = [];
  readonly problems: Message[] = [];
  plan: Plan;

  constructor(
    private readonly planner: Planner,
    private readonly draft: Draft,
  ) {
    this.plan = planner(draft);
  }

  get config(): ResolvedConfig {
    return this.plan.after;
  }

  add(intent: Intent): void {
    const before = [...this.draft, ...this.intents];
    const plan = this.planner([...before, intent]);
    const refusal = plan.refusals.find(({ index }) => index === before.length);
    if (refusal) {
      this.problems.push(refusal.message);
    } else {
      this.intents.push(intent);
      this.plan = plan;
    }
  }
}

const isSameSet = (one: readonly string[], other: readonly string[]): boolean =>
  one.length === other.length && one.every((each) => other.includes(each));

/** The saved lists and the added ones, without those that the user removed. */
function listsOf(saved: readonly string[], { platform, choices, firstList }: SharingQuestion): string[] {
  const offered = saved.length > 0 ? [] : [partKey({ platform, kind: 'people', id: firstList })];
  const chosen = Object.keys(choices.guests).filter((key) => key.startsWith(`${platform}/people/`));
  return [...new Set([...saved, ...offered, ...chosen])].filter((key) => !choices.guests[key]?.isRemoved);
}

function setPeople(steps: Steps, platform: string, column: string, ids: readonly string[]): void {
  const list = peopleOn(steps.config.data, platform).find(({ key }) => key === column);
  if (isSameSet(ids, list?.ids ?? [])) return;
  // An emptied list is written as an edit, because a `people` intent without ids would remove the list's limits too.
  if (list && ids.length === 0) steps.add({ kind: 'edit', edits: [{ path: [...list.path], value: [] }] });
  else steps.add({ kind: 'people', column, ids: [...ids] });
}

function setLevel(steps: Steps, column: string, ability: Ability, level: Level): void {
  const isSo = () => cellOf(steps.config, column, ability).level === level;
  if (isSo()) return;
  const problemsBefore = steps.problems.length;
  for (const target of targetsOf(steps.config, ability)) {
    const cells = { target, columns: [column], ifBlocked: 'skip' as const };
    steps.add(level === 'ask' ? { kind: 'approval', ...cells } : { kind: 'switch', ...cells, on: level === 'yes' });
  }
  if (!isSo() && steps.problems.length === problemsBefore)
    steps.problems.push(say('share.limited-above', { row: ability.label }));
}

function isChange(
  config: ResolvedConfig,
  column: string,
  abilities: readonly Ability[],
  choices: GuestChoices = {},
): boolean {
  const { levels = {}, folders } = choices;
  const differs = (ability: Ability) =>
    ability.id in levels && levels[ability.id] !== cellOf(config, column, ability).level;
  return folders !== undefined || abilities.some(differs);
}

function setAbilities(steps: Steps, column: string, abilities: readonly Ability[], choices: GuestChoices): void {
  const { levels = {}, folders } = choices;
  const fileTools = unionOf(
    abilities.filter(({ files }) => files),
    ({ tools }) => tools,
  );
  const hasFileTools = () => overlaps(steps.config.on(column).chosen, fileTools);
  const foldersNow = () => foldersOn(steps.config, steps.config.on(column));
  const hadFileTools = hasFileTools();
  for (const ability of abilities) {
    const level = levels[ability.id];
    if (level) setLevel(steps, column, ability, level);
  }
  // The dialog shows folders only beside a file tool that is on.
  if (!hasFileTools()) return;
  if (folders === 'anywhere') {
    if (foldersNow()) steps.add({ kind: 'folders', column });
    return;
  }
  // A first "Yes" to files opens no folder until one is named. This also holds if the named ones are refused.
  if (!hadFileTools && !foldersNow()) steps.add({ kind: 'folders', column, folders: { read: [], write: [] } });
  if (folders) steps.add({ kind: 'folders', column, folders });
}

export function planSharing(
  planner: Planner,
  question: SharingQuestion,
  owners: readonly string[],
  abilities: readonly Ability[],
): SharingPlan {
  const { draft, platform, choices } = question;
  const steps = new Steps(planner, draft);
  const start = steps.config;
  const others = othersKey(platform);
  const savedLists = peopleOn(start.data, platform).map(({ key }) => key);
  const lists = listsOf(savedLists, question);
  const columns = [...lists, others];
  if (owners.length === 0) return { plan: steps.plan, columns, intents: [], problems: [] };

  if (!isSameSet(owners, ownersOf(start.data, platform)))
    steps.add({ kind: 'owners', column: platform, ids: [...owners] });
  const isSharedAlready = savedLists.length > 0 || start.parts.includes(others);
  if (!isSharedAlready) {
    const only = abilities.flatMap((ability) => (ability.id === WEB ? targetsOf(start, ability) : []));
    steps.add({ kind: 'lock', column: others, only });
  }
  for (const column of savedLists) if (!lists.includes(column)) steps.add({ kind: 'people', column, ids: [] });
  const changesOthers = isChange(steps.config, others, abilities, choices.guests[others]);
  for (const column of lists) {
    const { ids } = choices.guests[column] ?? {};
    if (ids) setPeople(steps, platform, column, ids);
    // A list with no lock has the limits of everyone else. A lock on what it has keeps the two columns apart.
    const mustStandAlone = changesOthers || !savedLists.includes(column);
    if (mustStandAlone && followedBy(steps.config.data, column)) steps.add({ kind: 'lock', column });
  }
  for (const column of columns) setAbilities(steps, column, abilities, choices.guests[column] ?? {});

  const written = peopleOn(steps.config.data, platform).map(({ key }) => key);
  const unwritten = lists.filter((key) => !written.includes(key));
  const intents = steps.intents.filter((intent) => !columnsNamedBy(intent).some((key) => unwritten.includes(key)));
  const inVain = unwritten
    .filter((key) => choices.guests[key]?.levels)
    .map((key) => say('share.nobody-in-list', { list: labelOfKey(key) }));
  return { plan: steps.plan, columns, intents, problems: [...steps.problems, ...inVain] };
}
