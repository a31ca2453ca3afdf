import { expect, test } from 'vitest';
import { RELEASES } from '../catalog/releases';
import { configOf, namesOf } from '../testing/cases';
import { lock, saved, toolset } from '../testing/planning';
import { createPlanner } from './plan';

const SERVERS = 'mcp_servers:\n  notes: {url: u}\n  ledger: {url: u}\n';
const mcpTools = { notes: ['find', 'add'], ledger: ['balance'] };
const listing = (names) => ({
  yaml: `platform_toolsets:\n  telegram: [${names}]\nknown_builtin_toolsets:\n  telegram: [bfl]\n`,
});
const allowedOn = (config) => namesOf(config, config.on('telegram').allowed);

test('servers and kanban go off but for the extras, which gain nothing', () => {
  const denied = 'plugins: {entries: {toolboard: {settings: {disabled_tools: {telegram: [mcp__notes__add]}}}}}\n';
  const setup = { yaml: `toolsets: [kanban]\n${listing('todo').yaml}${SERVERS}${denied}`, mcpTools };
  const extras = [toolset('mcp-notes')];
  expect(allowedOn(saved(setup, { ...lock(), extras }).after)).toEqual(['mcp__notes__find', 'todo']);
  expect(allowedOn(saved(setup, { ...lock('telegram', []), extras }).after)).toEqual(['mcp__notes__find']);
});

test('on a changed file, a lock keeps no more than the user saw, and brings back nothing', () => {
  const { intents } = createPlanner(configOf(listing('todo, memory')))([{ ...lock(), extras: [] }]);
  const { after, config } = saved(listing('todo, terminal'), ...intents);
  expect(allowedOn(after)).toEqual(['todo']);
  expect(config.platform_toolsets.telegram).toEqual(['todo']);
});

test('a lock on a server that has been listed since is a conflict', () => {
  const { intents } = createPlanner(configOf({ yaml: SERVERS }))([lock()]);
  expect(saved({ yaml: SERVERS, mcpTools }, ...intents).plan.refusals).toMatchObject([{ code: 'conflict' }]);
});

test('a renamed tool keeps its place in a later release', () => {
  const { next } = saved({ yaml: '' }, lock('telegram', ['cronjob']));
  expect(allowedOn(configOf({ ...next, release: RELEASES.at(-1).catalog }))).toEqual(['cronjob_manage']);
});

test('picking kanban gives it to the workers of a locked CLI, and does not opt the CLI into it', () => {
  const { next } = saved({ yaml: '' }, lock('cli', ['todo']));
  const { after } = saved(next, { ...lock('cli', ['todo']), extras: [toolset('kanban')] });
  expect(namesOf(after, after.on('cli').allowed)).toContain('kanban_complete');
  expect(namesOf(after, after.on('cli').chosen)).toEqual(['todo']);
});
