// The planner's laws, for lists of people, folders, approval and chat commands. They are stated for each person.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { limitsUnder } from '../config/limit-kinds';
import { listsNaming } from '../config/people';
import { isOwner } from '../config/settings';
import { isWidening } from '../contract/effects';
import { snapshotFor } from '../findings/testing/checking';
import { liesWithin } from '../resolve/folders';
import { approvalOn, commandsOn, foldersOn, hasGuests } from '../resolve/limits';
import { resolveCaller } from '../resolve/resolve-column';
import { namesOf } from '../testing/cases';
import { evenly, forAllSaves } from '../testing/laws';
import { lock, off, on, saved, tool, toolset, unlock } from '../testing/planning';
import { effectsOf } from '../views/effects';
import { createPlanner } from './plan';
import { targetTools } from './target';
import { lawRuns } from '../testing/law-runs';

const RUNS = lawRuns(80);
const [FAMILY, FRIENDS, OTHERS] = ['telegram/people/family', 'telegram/people/friends', 'telegram/others'];
const PEOPLE = ['2', '3', '4'];
const FOLDERS = ['/a', '/a/b', '/c'];
const COMMANDS = ['model', 'usage'];

const start = {
  yaml: `platform_toolsets:
  telegram: [terminal, file, web, todo, docs, unlisted]
mcp_servers:
  docs: {url: u}
  unlisted: {url: u}
plugins:
  enabled: [toolboard]
  entries: {toolboard: {settings: {owners: {telegram: ['1']}, people: {telegram: {family: ['2'], friends: ['3']}}}}}
`,
  mcpTools: { docs: ['get', 'put'] },
  pluginInstalled: true,
};

const some = (items) => fc.noBias(fc.subarray(items));
const targets = evenly(
  ...['terminal', 'file', 'web', 'mcp-docs', 'mcp-unlisted'].map(toolset),
  ...['read_file', 'write_file', 'mcp__docs__put'].map(tool),
);
const intents = fc
  .tuple(
    fc.noBias(fc.nat(12)),
    targets,
    evenly(FAMILY, FAMILY, FRIENDS, OTHERS, OTHERS, 'telegram'),
    some(FOLDERS),
    some(FOLDERS),
    some(COMMANDS),
    some(PEOPLE),
  )
  .map(
    ([kind, target, column, read, write, names, ids]) =>
      [
        off(target, column),
        off(target, column),
        on(target, column),
        on(target, column),
        { kind: 'approval', target, columns: [column] },
        { kind: 'approval', target, columns: [column] },
        { kind: 'folders', column, folders: { read, write } },
        { kind: 'folders', column },
        { kind: 'commands', column, names },
        { kind: 'people', column: column === FAMILY ? FAMILY : FRIENDS, ids },
        lock(column, [target, 'web']),
        lock(column),
        column === 'telegram' ? unlock(column) : { kind: 'reset', column },
      ][kind],
  );

const forAll = forAllSaves({ start, earlier: fc.array(intents, { minLength: 2, maxLength: 5 }), intents, runs: RUNS });

const resolutionOf = (config, user) =>
  resolveCaller(config, { platform: 'telegram', chatType: 'dm', chat: user, user });

/** All that a person may do, as words such as `use:patch`, `unasked:patch`, `read:/a` and `command:model`. */
function rightsOf(config, user) {
  const resolution = resolutionOf(config, user);
  const folders = foldersOn(config, resolution);
  const reaches = (lists) =>
    [...FOLDERS, '/x'].filter((path) => !folders || lists(folders).some((each) => liesWithin(path, each)));
  return [
    ...namesOf(config, resolution.allowed).map((name) => `use:${name}`),
    ...namesOf(config, resolution.allowed & ~approvalOn(config, resolution)).map((name) => `unasked:${name}`),
    ...reaches(({ read, write }) => [...read, ...write]).map((path) => `read:${path}`),
    ...reaches(({ write }) => write).map((path) => `write:${path}`),
    ...(hasGuests(config, resolution) ? commandsOn(config, resolution) : COMMANDS).map((name) => `command:${name}`),
  ];
}

const gainsOf = ({ before, after }, user) =>
  rightsOf(after, user).filter((right) => !rightsOf(before, user).includes(right));
const named = (intent) => intent.columns?.[0] ?? intent.column;

/** Whether an intent asks for a right, for those in the column that it names. */
function asksFor({ intent, before }, right) {
  const [kind, name] = right.split(/:(.*)/u);
  const among = (...all) => all.some((target) => namesOf(before, targetTools(before, target)).includes(name));
  switch (intent.kind) {
    case 'switch':
      return intent.on && among(intent.target);
    case 'approval':
      return kind === 'use' && among(intent.target);
    case 'lock':
      return among(...(intent.only ?? []));
    case 'folders':
      return kind === 'read' || kind === 'write';
    case 'commands':
      return kind === 'command' && intent.names.includes(name);
    default:
      return true;
  }
}

test('nobody gains a tool, a folder, a command or a call without approval that was not asked for them', () => {
  forAll((sample) => {
    const { intent, before, after } = sample;
    for (const user of PEOPLE) {
      const keysIn = (config) => resolutionOf(config, user).limitKeys;
      const isMeant =
        [before, after].some((config) => keysIn(config).includes(named(intent))) ||
        (named(intent) === OTHERS && listsNaming(before.data, 'telegram', user).length === 0);
      // A column that loses its last limit no longer restricts commands, which the review tells as that limit's
      // removal.
      const unasked = gainsOf(sample, user).filter(
        (right) => !(isMeant && (asksFor(sample, right) || (right.startsWith('command:') && lostLastLimit(sample)))),
      );
      expect([user, unasked]).toEqual([user, []]);
    }
  });
});

const lostLastLimit = ({ intent, before, after }) => {
  const limitsIn = (config) => limitsUnder(config.data, named(intent)).filter(({ kind }) => kind !== 'people').length;
  return limitsIn(before) > 0 && limitsIn(after) === 0;
};

test('a list with no lock has no more than everyone else, so naming people or a reset gives them nothing', () => {
  forAll(({ after }) => {
    const strangers = rightsOf(after, '9');
    for (const user of PEOPLE) {
      const { locks } = resolutionOf(after, user);
      if (locks.some(({ key }) => key.includes('/people/'))) continue;
      expect(rightsOf(after, user).filter((right) => !strangers.includes(right))).toEqual([]);
    }
  });
});

test('a person is in one list at most, and no owner is in any', () => {
  forAll(({ after }) => {
    for (const user of ['1', ...PEOPLE])
      expect(
        listsNaming(after.data, 'telegram', user).length + Number(isOwner(after.data, 'telegram', user)),
      ).toBeLessThan(2);
  });
});

test('what is asked for is done, or refused with nothing written', () => {
  forAll(({ intent, plan, after, setup, text }) => {
    if (plan.refusals.length > 0) return expect(text).toBe(setup.yaml);
    const resolution = after.on(named(intent));
    const tools = intent.target && targetTools(after, intent.target) & resolution.chosen;
    if (intent.kind === 'approval') expect(tools && approvalOn(after, resolution) & tools).toBe(tools || 'some tool');
    if (intent.kind === 'switch' && intent.on)
      expect(approvalOn(after, resolution) & tools & ~approvalOn(after, after.on('telegram'))).toBe(0n);
    if (intent.kind === 'folders' && !foldersOn(after, after.on('telegram')))
      expect(foldersOn(after, resolution)).toEqual(intent.folders);
  });
});

test('the review shows every change to what a person may do, and marks each gain', () => {
  forAll((sample) => {
    const snapshot = snapshotFor({ ...sample.setup, plugin: true });
    const { before, after } = createPlanner(snapshot.saved)([sample.intent]);
    const effects = effectsOf(snapshot, before, after);
    if (PEOPLE.some((user) => String(rightsOf(before, user)) !== String(rightsOf(after, user))))
      expect(effects).not.toEqual([]);
    if (PEOPLE.some((user) => gainsOf({ before, after }, user).length > 0)) expect(effects.some(isWidening)).toBe(true);
  });
});

test('the saved text resolves to what the plan showed, and asking again writes nothing', () => {
  forAll(({ intent, plan, after, next }) => {
    for (const user of PEOPLE) expect(rightsOf(after, user)).toEqual(rightsOf(plan.after, user));
    expect(saved(next, intent).text).toBe(next.yaml);
  });
});

test('a cell that is made to ask and then clicked off, or that asks and is clicked off and on, writes nothing', () => {
  const locked = saved(start, lock(OTHERS, ['web'])).next;
  const asking = { kind: 'approval', target: toolset('file'), columns: [FAMILY] };
  expect(saved(locked, asking, off('file', FAMILY)).text).toBe(locked.yaml);
  const { next } = saved(locked, asking);
  expect(saved(next, off('file', FAMILY), on('file', FAMILY)).text).toBe(next.yaml);
});
