import { describe, expect, test } from 'vitest';
import { tempFolder, writeFiles } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { PLUGIN_SOURCE } from '../../electron/host/testing/plugin';
import { pluginCopy, pluginOfVersion } from '../../electron/host/testing/plugin-copy';
import { createBoard } from '../board';
import { CELL } from '../contract/cells';
import { findingsOf } from '../findings/find';
import { plainText } from '../messages/plain';
import { namesOf } from '../testing/cases';
import { off, on, tool, toolset } from '../testing/planning';
import { asEnforced, enforcementOn } from './enforcement';
import { createFileReader } from './files';
import { snapshotOf } from './snapshot';

const COLUMNS = ['cli', 'desktop', 'cron', 'telegram'];
const ENABLED = 'plugins: {enabled: [toolboard]}\n';
const DENYING = 'plugins: {enabled: [toolboard], entries: {toolboard: {settings: {disabled_tools: {all: [patch]}}}}}\n';
const NARROW = 'platform_toolsets: {telegram: [todo], cli: [todo]}\n';
const SAFE_MODE = { '.env': 'HERMES_SAFE_MODE=1\n' };
const DAMAGE = { 'plugins/toolboard/runtime/call_guard.py': '' };
const GATEWAY = { 'gateway_state.json': JSON.stringify({ pid: process.pid, served_profiles: ['work'] }) };
const loadedBy = (pid, more = {}) => ({
  [`toolboard/loaded/${pid}.json`]: JSON.stringify({ format: 1, pid, ...more }),
});
const inWork = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`profiles/work/${path}`, text]));
const textOf = (messages) => messages.map((message) => plainText(message)).join(' ');

function open(files, { profile, processes } = {}) {
  const home = tempFolder(files);
  const local = openHost({ home, profile }, { pluginSource: PLUGIN_SOURCE });
  async function readHome() {
    const facts = await local.readHome();
    return processes ? { ...facts, plugin: { ...facts.plugin, processes } } : facts;
  }
  const host = { ...local, readHome };
  const board = createBoard(host);
  const snapshot = async () => snapshotOf(await createFileReader(host, {})());
  const review = (...draft) => board.review({ draft, declinePlugin: false });
  return {
    home,
    board,
    snapshot,
    review,
    save: async (...draft) => board.save({ draft, declinePlugin: false, ticket: (await review(...draft)).ticket }),
    why: (target, column) => board.explain({ draft: [], target, column }),
  };
}

const everywhere = (gap) => Object.fromEntries(COLUMNS.map((column) => [column, gap]));
const onGateway = (gap) => ({ cron: gap, telegram: gap });
const installed = { ...pluginCopy(), 'config.yaml': DENYING };

test.for([
  ['nothing is seen running', () => open(installed), {}],
  ['it is outdated', () => open({ ...installed, ...pluginOfVersion('0.1.0') }), {}],
  ['safe mode is set to off', () => open({ ...installed, '.env': 'HERMES_SAFE_MODE=0\n' }), {}],
  ['the gateway has it', () => open({ ...installed, ...GATEWAY, ...loadedBy(process.pid) }), {}],
  ['it is missing', () => open({ 'config.yaml': DENYING }), everywhere('missing')],
  ['it is damaged', () => open({ ...installed, ...DAMAGE }), everywhere('damaged')],
  [
    'it is disabled',
    () => open({ ...installed, 'config.yaml': DENYING.replace('[toolboard]', '[]') }),
    everywhere('disabled'),
  ],
  ['it is too old', () => open({ ...installed, ...pluginOfVersion('0.0.9') }), everywhere('too-old')],
  ['safe mode is on', () => open({ ...installed, ...SAFE_MODE }), everywhere('safe-mode')],
  [
    'only another process has it',
    () => open({ ...installed, ...GATEWAY, ...loadedBy(process.ppid) }),
    onGateway('gateway'),
  ],
  [
    'the gateway has one that is too old',
    () => open({ ...installed, ...GATEWAY, ...loadedBy(process.pid, { version: '0.0.9' }) }),
    onGateway('gateway'),
  ],
  [
    'the gateway has it and the backend does not',
    () => open(installed, { processes: [{ kind: 'gateway', plugin: {} }, { kind: 'backend' }] }),
    { desktop: 'backend', cron: 'backend' },
  ],
  [
    'a shared gateway has only the default profile’s',
    () => open({ ...inWork(installed), ...GATEWAY, ...loadedBy(process.pid) }, { profile: 'work' }),
    onGateway('shared-gateway'),
  ],
  [
    'a profile is in safe mode, and its shared gateway is not',
    () =>
      open({ ...inWork({ ...installed, ...SAFE_MODE, ...loadedBy(process.pid) }), ...GATEWAY }, { profile: 'work' }),
    { cli: 'safe-mode', desktop: 'safe-mode' },
  ],
  [
    'Codex builds the requests',
    () =>
      open({ ...installed, 'config.yaml': `${DENYING}model: {provider: openai, openai_runtime: codex_app_server}\n` }),
    everywhere('codex'),
  ],
])('cells, allowed tools, reasons and findings agree when %s', async ([, start, gaps]) => {
  const { snapshot: read, why } = start();
  const snapshot = await read();
  const { saved } = snapshot;
  for (const column of COLUMNS) {
    const gap = gaps[column];
    expect(enforcementOn(snapshot, saved, column).gap, column).toBe(gap);
    expect(namesOf(saved, asEnforced(snapshot, saved.on(column)).allowed).includes('patch')).toBe(Boolean(gap));
    const { state, reasons } = await why(tool('patch'), column);
    expect(state).toBe(gap ? CELL.unenforced : CELL.blocked);
    expect(JSON.stringify(reasons)).toContain(gap ? `"gap.${gap}"` : 'why.plugin-enforces');
  }
  const findings = findingsOf(snapshot, { withFixes: false }).filter(({ code }) => code === 'denial-unenforced');
  expect(findings).toHaveLength(new Set(Object.values(gaps)).size);
});

describe('a damaged plugin', () => {
  test('is repaired by the action that its cells offer', async () => {
    const { board, why, save } = open({ ...installed, ...DAMAGE });
    expect((await board.load({})).plugin.state).toBe('damaged');
    const { action } = (await why(tool('patch'), 'cli')).notes.find(
      ({ message }) => message.id === 'note.not-enforced',
    );
    expect(plainText(action.label)).toBe('Repair the plugin');
    expect(await save(...action.intents)).toMatchObject({ kind: 'saved' });
    expect((await why(tool('patch'), 'cli')).state).toBe(CELL.blocked);
  });

  test('can be removed', async () => {
    const { board, save } = open({ ...installed, ...DAMAGE });
    await save({ kind: 'plugin', action: 'remove' });
    expect((await board.load({})).plugin.state).toBe('missing');
  });
});

describe('a change that is wider without the plugin', () => {
  const widen = (column) => on(tool('read_file'), column);

  test('waits until the gateway has loaded it', async () => {
    const { home, board, save } = open({ 'config.yaml': NARROW, ...GATEWAY });
    const refusal = async () => plainText((await save(widen('telegram'))).problem.message);
    expect(await refusal()).toMatch(/write_file.*toolboard plugin install.*hermes gateway restart/u);
    await save({ kind: 'plugin', action: 'install' });
    expect(await refusal()).toMatch(/Telegram\. The running gateway/u);
    writeFiles(home, loadedBy(process.pid));
    await board.load({});
    expect(await save(widen('telegram'))).toMatchObject({ kind: 'saved', timing: [{ id: 'timing.denials' }, {}] });
  });

  test('is saved where no Hermes can be seen, with a warning', async () => {
    const { notes, obstacle } = await open({ 'config.yaml': NARROW, ...GATEWAY }).review(widen('cli'));
    expect(obstacle).toBeUndefined();
    expect(notes).toContainEqual(expect.objectContaining({ message: expect.objectContaining({ id: 'review.wider' }) }));
  });

  test('names the gateway to restart', async () => {
    const { review } = open(inWork({ 'config.yaml': NARROW, ...GATEWAY }), { profile: 'work' });
    expect(plainText((await review(widen('telegram'))).obstacle.message)).toContain('hermes -p work gateway restart');
  });

  test('is refused in safe mode', async () => {
    const { obstacle, awaitsPlugin } = await open({ 'config.yaml': NARROW, ...SAFE_MODE }).review(widen('cli'));
    expect(awaitsPlugin).toBe(true);
    expect(plainText(obstacle.message)).toContain('HERMES_SAFE_MODE');
  });
});

test('a denial that the gateway cannot carry out is saved, and promises nothing', async () => {
  const { review } = open({ ...pluginCopy(), 'config.yaml': ENABLED, ...GATEWAY, ...loadedBy(process.ppid) });
  const { obstacle, notes, timing } = await review(off(tool('patch'), 'telegram'));
  expect(obstacle).toBeUndefined();
  expect(textOf(notes.map(({ message }) => message))).toContain('Off but not enforced');
  expect(timing.map(({ id }) => id)).toEqual(['gap.gateway']);
});

describe('a custom toolset', () => {
  const config = `${ENABLED}custom_toolsets: {ops: [terminal, todo]}\nplatform_toolsets: {telegram: [ops], slack: [web]}\n`;
  const edit = { kind: 'save-custom', name: 'ops', members: ['todo'], replaces: 'ops' };
  const running = (customToolsets) =>
    open({ ...pluginCopy(), 'config.yaml': config, ...GATEWAY, ...loadedBy(process.pid, { customToolsets }) });

  test.for([{ ops: ['terminal', 'todo'] }, undefined])('changes at the restart (loaded: %j)', async (loaded) => {
    const { timing } = await running(loaded).review(edit);
    expect(timing.map(({ id }) => id)).toEqual(['timing.after-restart']);
  });

  test('keeps giving what it lost until then', async () => {
    const { home, board, save, why, snapshot } = running({ ops: ['terminal', 'todo'] });
    await save(edit);
    expect((await why(toolset('terminal'), 'telegram')).state).toBe(CELL.unenforced);
    expect((await why(toolset('terminal'), 'slack')).state).toBe(CELL.off);
    expect(findingsOf(await snapshot(), { withFixes: false }).map(({ code }) => code)).toContain('denial-unenforced');
    writeFiles(home, loadedBy(process.pid, { customToolsets: { ops: ['todo'] } }));
    await board.load({});
    expect((await why(toolset('terminal'), 'telegram')).state).toBe(CELL.off);
  });
});
