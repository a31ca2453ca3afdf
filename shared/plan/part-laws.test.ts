import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedPaths } from '../config/data';
import { PATHS, startsWith } from '../config/paths';
import { beyondPart } from '../resolve/reach';
import { resolveCaller } from '../resolve/resolve-column';
import { configOf, namesOf } from '../testing/cases';
import { evenly, forAllSaves } from '../testing/laws';
import { everywhere, lock, off, on, saved, tool, toolset, unlock } from '../testing/planning';
import { targetTools } from './target';
import { createPlanner } from './plan';
import { lawRuns } from '../testing/law-runs';

const RUNS = lawRuns(150);
const PLATFORMS = ['telegram', 'cron', 'webhook'];
const PARTS = [
  'telegram/groups',
  'telegram/others',
  'telegram/chat/-7',
  'telegram/chat/8',
  'cron/job/own',
  'cron/job/plain',
  'cron/job/made',
  'webhook/route/ci',
];

const start = {
  yaml: `platform_toolsets:
  telegram: [terminal, file, web, todo, docs]
  cron: [file, web]
  webhook: [web]
agent: {disabled_toolsets: [vision]}
mcp_servers:
  docs: {url: u}
  unlisted: {url: u}
plugins:
  entries: {toolboard: {settings: {owners: {telegram: ['1']}}}}
`,
  mcpTools: { docs: ['get', 'put'] },
  home: {
    chats: [{ platform: 'telegram', id: '-7', type: 'group' }],
    cronJobs: [
      { id: 'own', toolsets: ['terminal', 'file', 'vision'] },
      { id: 'plain', toolsets: [] },
      { id: 'made', toolsets: [], inherits: ['telegram', 'telegram/groups'] },
    ],
    webhookRoutes: [{ name: 'ci', toolsets: ['file', 'vision'] }],
  },
};

const targets = evenly(
  ...['terminal', 'file', 'web', 'vision', 'safe', 'mcp-docs', 'mcp-unlisted'].map(toolset),
  ...['read_file', 'write_file', 'terminal', 'mcp__docs__put'].map(tool),
);
const intents = fc
  .tuple(fc.noBias(fc.nat(12)), targets, evenly(...PLATFORMS, ...PARTS), evenly(...PLATFORMS))
  .map(
    ([kind, target, column, from]) =>
      [
        off(target, column),
        off(target, column),
        off(target, column),
        off(target, column),
        on(target, column, 'unblock'),
        on(target, column, 'unblock'),
        on(target, from, 'unblock'),
        everywhere(target, 'blocked'),
        lock(column),
        lock(column, [target, 'web']),
        unlock(column),
        { kind: 'preset', column, preset: 'safe' },
        { kind: 'copy', column, from },
      ][kind],
  );

const forAll = forAllSaves({ start, earlier: fc.array(intents, { minLength: 1, maxLength: 4 }), intents, runs: RUNS });

const named = (intent) => intent.columns?.[0] ?? intent.column;
const allowed = (config, key) => namesOf(config, config.on(key).allowed);
const isPart = (intent) => PARTS.includes(named(intent));

test('a change to a part writes only the plugin’s settings, and leaves every platform as it was', () => {
  forAll(({ intent, before, after }) => {
    if (!isPart(intent)) return;
    const paths = changedPaths(before.state.data, after.state.data);
    const isOwn = (path) => startsWith(path, PATHS.pluginEntry) && path.at(-1) === named(intent);
    expect(paths.filter((path) => !isOwn(path) && !startsWith(path, PATHS.enabledPlugins))).toEqual([]);
    for (const key of before.platforms) expect(after.on(key).chosen).toBe(before.on(key).chosen);
  });
});

test('a part gains only what was asked for there, or for a column that it follows', () => {
  forAll(({ intent, before, after }) => {
    if (intent.kind === 'unlock') return;
    const picked = {
      switch: () => (intent.on ? targetTools(before, intent.target) : 0n),
      everywhere: () => 0n,
      lock: () => (intent.only ?? []).reduce((all, each) => all | targetTools(before, each), 0n),
      preset: () => before.registry.gives('safe'),
      copy: () => before.on(intent.from).chosen,
    }[intent.kind]();
    for (const key of PARTS) {
      const { platform, parent, inherits = [] } = before.column(key);
      const may = [key, platform, parent.key, ...inherits].includes(named(intent)) ? picked : 0n;
      expect([key, namesOf(after, after.on(key).chosen & ~before.on(key).chosen & ~may)]).toEqual([key, []]);
    }
  });
});

test('a switch on a part is done as far as its platform goes, or refused with nothing written', () => {
  forAll(({ intent, plan, before, after, setup, text }) => {
    if (plan.refusals.length > 0) return expect(text).toBe(setup.yaml);
    if (!isPart(intent) || intent.kind !== 'switch') return;
    const key = named(intent);
    const tools = targetTools(before, intent.target) & ~beyondPart(before, key);
    expect(after.on(key).chosen & tools).toBe(intent.on ? tools : 0n);
    expect(after.on(key).chosen & ~tools).toBe(before.on(key).chosen & ~tools);
  });
});

test('no intent on a part is refused as inexact', () => {
  forAll(({ plan }) => expect(plan.refusals.filter(({ code }) => code === 'inexact')).toEqual([]));
});

test('the saved text resolves to what the plan showed, and asking again writes nothing', () => {
  forAll(({ intent, plan, after, next }) => {
    for (const key of PARTS) expect(allowed(after, key)).toEqual(allowed(plan.after, key));
    expect(saved(next, intent).text).toBe(next.yaml);
  });
});

test('a switch that is flicked back writes nothing', () => {
  forAll(({ intent, before, plan }) => {
    if (!isPart(intent) || intent.kind !== 'switch' || !intent.on || plan.refusals.length > 0) return;
    if ((before.on(named(intent)).chosen & targetTools(before, intent.target)) !== 0n) return;
    expect(createPlanner(before)([intent, { ...intent, on: false }]).changesConfig).toBe(false);
  });
});

test('a caller has no more than each part that fits', () => {
  const guest = { platform: 'telegram', chatType: 'group', chat: '-7', user: '2' };
  forAll(({ after }) => {
    const all = ['telegram', ...PARTS.slice(0, 3)].reduce((tools, key) => tools & after.on(key).allowed, -1n);
    expect(resolveCaller(after, guest).allowed).toBe(all);
    expect(resolveCaller(after, { ...guest, chatType: 'dm', chat: '1', user: '1' }).allowed).toBe(
      after.on('telegram').allowed,
    );
  });
});

test('what was switched off for a part stays off when its platform loses and regains it', () => {
  const steps = [off('file', 'telegram/groups'), off('file'), on(tool('read_file')), on('file')];
  const after = configOf(steps.reduce((next, each) => saved(next, each).next, start));
  expect(allowed(after, 'telegram')).toContain('write_file');
  expect(allowed(after, 'telegram/groups').filter((name) => name.endsWith('_file'))).toEqual([]);
});

test('a pinned switch on a part does not undo what something else switched off there', () => {
  const denied = saved(start, off('terminal', 'telegram/groups')).next;
  const [pinned] = saved(denied, on('terminal', 'telegram/groups')).plan.intents;
  const { plan, text } = saved(saved(denied, off('terminal')).next, pinned);
  expect(plan.refusals.map(({ code }) => code)).toEqual(['impossible']);
  expect(text).toContain('telegram/groups');
});
