import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { pluginSource } from '../../electron/cli/testing/run';
import { tempFolder, writeFiles } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../../shared/board';
import { CELL } from '../../shared/contract/cells';
import { off, on } from '../../shared/testing/planning';
import {
  addToDraft,
  bindDraft,
  discard,
  drop,
  adoptPinnedDraft,
  markSaved,
  redo,
  undo,
  useDraft,
  withReviewSteps,
} from './draft';
import { closeReview, reviewWith, useView } from './view';
import { lawRuns } from '../../shared/testing/law-runs';

const ROWS = ['web', 'terminal', 'file', 'todo', 'code_execution', 'memory'];
const PLATFORMS = ['telegram', 'discord'];
const START = 'platform_toolsets:\n  telegram: [web, terminal, file, todo]\n  discord: [web, terminal, file, todo]\n';

const byName = (one, other) => one.localeCompare(other);

/** The window without its pixels: the real draft store, asking the real board. */
async function open(yaml = START) {
  const home = tempFolder({ 'config.yaml': yaml });
  const board = createBoard(openHost({ home }, { pluginSource }));
  const text = () => readFileSync(join(home, 'config.yaml'), 'utf8');
  const draft = () => useDraft.getState().draft;
  let [view, preview] = [];
  async function settle() {
    view = await board.load({});
    preview = await board.preview({ draft: draft() });
    adoptPinnedDraft(preview);
  }
  const act = async (step) => {
    await step();
    await settle();
  };
  const lists = () => parse(text()).platform_toolsets;
  const decision = () => ({ draft: withReviewSteps(draft(), useView.getState().reviewSteps), declinePlugin: false });
  bindDraft('config.yaml');
  closeReview();
  await settle();
  return {
    home,
    board,
    draft,
    lists,
    act,
    preview: () => preview,
    /** The ticked cells, as `discord terminal`. */
    ticks: () =>
      PLATFORMS.flatMap((platform) =>
        view.groups
          .flatMap(({ rows }) => rows)
          .filter(({ name, index }) => ROWS.includes(name) && preview.columns[platform].cells[index] !== CELL.off)
          .map(({ name }) => `${platform} ${name}`),
      ).toSorted(byName),
    click: (...intents) => act(() => addToDraft(...intents)),
    outside: (change) => act(() => writeFiles(home, { 'config.yaml': change(text()) })),
    async restore(at) {
      const { saves } = await board.history({});
      const detail = saves.length > 0 ? await board.savedChange({ id: saves[at % saves.length].id }) : undefined;
      const intents = [detail?.restore ?? []].flat();
      reviewWith({ first: (await board.preview({ draft: intents })).draft, last: [] });
    },
    review: () => board.review(decision()),
    save: () =>
      act(async () => {
        const request = decision();
        const { kind } = await board.save({ ...request, ticket: (await board.review(request)).ticket });
        expect(['saved', 'unchanged']).toContain(kind);
        closeReview();
        markSaved(request.draft);
      }),
  };
}

const listing = (platform, name, isListed) => (text) => {
  const config = parse(text);
  const others = config.platform_toolsets[platform].filter((other) => other !== name);
  config.platform_toolsets[platform] = isListed ? [...others, name] : others;
  return stringify(config);
};
const copy = (column, from) => ({ kind: 'copy', column, from });
const toolsets = (list) => list.filter((name) => ROWS.includes(name)).toSorted(byName);

test('a tick taken back does not come to life when the file changes', async () => {
  const window = await open();
  await window.click(off('terminal', 'discord'));
  await window.click(on('terminal', 'discord'));
  expect(window.draft()).toEqual([]);
  await window.outside(listing('discord', 'terminal', false));
  await window.click(off('todo'));
  await window.save();
  expect(window.lists()).toEqual({ telegram: ['web', 'terminal', 'file'], discord: ['web', 'file', 'todo'] });
});

test('nor does one that another kind of step took back', async () => {
  const window = await open();
  await window.click(off('todo'));
  await window.click(off('terminal', 'discord'));
  await window.click(copy('discord', 'telegram'));
  await window.outside(listing('discord', 'terminal', false));
  await window.save();
  expect(window.lists()).toEqual({ telegram: ['web', 'terminal', 'file'], discord: ['web', 'file'] });
});

test('a fix and an outside edit of the same list both hold', async () => {
  const window = await open(START.replace('file', 'fiel'));
  const [{ fix }] = await window.board.findings({ draft: [], withFixes: true });
  await window.click(...fix.intents);
  await window.outside((text) => text.replace('terminal, ', ''));
  await window.save();
  expect(window.lists().telegram).toEqual(['web', 'file', 'todo']);
});

test('a fix whose list is gone is a conflict, and can be dropped', async () => {
  const window = await open(START.replace('file', 'fiel'));
  const [{ fix }] = await window.board.findings({ draft: [], withFixes: true });
  await window.click(...fix.intents);
  await window.outside((text) => text.replace(/ {2}telegram.*\n/u, ''));
  expect((await window.review()).refusals).toMatchObject([{ index: 0, code: 'conflict' }]);
  await window.act(() => drop(window.draft()));
  expect(window.draft()).toEqual([]);
});

test('a copy is the one that was seen', async () => {
  const window = await open(START.replace('terminal, ', ''));
  await window.click(copy('telegram', 'discord'));
  await window.outside(listing('discord', 'code_execution', true));
  await window.save();
  expect(toolsets(window.lists().telegram)).toEqual(['file', 'terminal', 'todo', 'web']);
});

test('a custom toolset that has grown gives what it was seen to give', async () => {
  const window = await open(`${START}custom_toolsets:\n  desk: [memory]\n`);
  await window.click({ kind: 'plugin', action: 'install' });
  await window.save();
  await window.click(on('desk'));
  await window.outside((text) => text.replace('[memory]', '[memory, code_execution]'));
  expect((await window.review()).effects).toMatchObject([{ columns: ['telegram'], gained: ['memory'], lost: [] }]);
});

test('an edit of a custom toolset that would now reach another platform is a conflict', async () => {
  const window = await open(`${START}custom_toolsets:\n  desk: [todo]\n`);
  await window.click({ kind: 'plugin', action: 'install' });
  await window.save();
  await window.click({ kind: 'save-custom', name: 'desk', replaces: 'desk', members: ['todo', 'code_execution'] });
  await window.outside(listing('discord', 'desk', true));
  expect((await window.review()).refusals).toMatchObject([{ message: { id: 'refusal.conflict.gives' } }]);
});

test('an unticked server goes off whole, although its tools have been listed since', async () => {
  const window = await open(`${START}mcp_servers:\n  notes: {command: notes}\n`);
  await window.click(off('mcp-notes'));
  await window.act(() =>
    writeFiles(window.home, {
      'cache/mcp_schema_cache.json': JSON.stringify({ notes: { tools: [{ name: 'find' }] } }),
    }),
  );
  expect((await window.review()).effects).toMatchObject([{ columns: ['telegram'], lost: ['mcp__notes__find'] }]);
});

test('every server means those that were there', async () => {
  const servers = (...names) =>
    `${START.replace('todo]', 'todo, no_mcp]')}${stringify({ mcp_servers: Object.fromEntries(names.map((name) => [name, { command: name }])) })}`;
  const window = await open(servers('notes'));
  await window.click(on('mcp-*'));
  await window.outside(() => servers('shell'));
  expect(await window.review()).toMatchObject({ effects: [], refusals: [{ code: 'conflict' }] });
});

test('a restore keeps the ticks of its platform, and a cancelled one leaves nothing', async () => {
  const window = await open();
  for (const row of ['todo', 'web']) {
    await window.click(off(row));
    await window.save();
  }
  await window.click(off('terminal'));
  await window.restore(1);
  closeReview();
  await window.restore(0);
  await window.save();
  expect(window.lists().telegram).toEqual(['web', 'file']);
});

const cell = fc.tuple(fc.constantFrom(...PLATFORMS), fc.constantFrom(...ROWS));
const steps = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constant('click'), cell) },
  { weight: 5, arbitrary: fc.tuple(fc.constant('outside'), cell) },
  { weight: 5, arbitrary: fc.tuple(fc.constantFrom('copy', 'row', 'cancel', 'undo', 'save', 'restore'), cell) },
  fc.tuple(fc.constantFrom('redo', 'discard'), cell),
);

const minus = (cells, others) => cells.filter((each) => !others.includes(each));
const inFile = (window) =>
  PLATFORMS.flatMap((platform) => toolsets(window.lists()[platform]).map((row) => `${platform} ${row}`)).toSorted(
    byName,
  );
/** The ticks that differ from the file: all that the user has decided. */
const decided = (window) => ({ on: minus(window.ticks(), inFile(window)), off: minus(inFile(window), window.ticks()) });
const applied = (cells, change) => [...new Set([...minus(cells, change.off), ...change.on])].toSorted(byName);

/** Each step checks its own law. */
const LAWS = {
  async click(window, platform, row) {
    const [before, name] = [window.ticks(), `${platform} ${row}`];
    const isOn = before.includes(name);
    await window.click((isOn ? off : on)(row, platform));
    expect(window.ticks()).toEqual(applied(before, { on: isOn ? [] : [name], off: [name] }));
  },
  row: (window, _platform, row) => window.click({ ...on(row), columns: PLATFORMS }),
  copy: (window, platform) => window.click(copy(platform, minus(PLATFORMS, [platform])[0])),
  async outside(window, platform, row) {
    const before = decided(window);
    const isListed = window.lists()[platform].includes(row);
    if (isListed && toolsets(window.lists()[platform]).length === 1) return;
    await window.outside(listing(platform, row, !isListed));
    expect(window.ticks()).toEqual(applied(inFile(window), before));
  },
  async cancel(window, _platform, row) {
    const before = window.draft();
    await window.restore(ROWS.indexOf(row));
    addToDraft(on('code_execution'));
    await window.act(closeReview);
    expect(window.draft()).toEqual(before);
  },
  async restore(window, _platform, row) {
    const before = decided(window);
    await window.restore(ROWS.indexOf(row));
    await window.save();
    expect(inFile(window)).toEqual(applied(inFile(window), before));
  },
  async save(window) {
    const before = window.ticks();
    await window.save();
    expect([inFile(window), window.draft()]).toEqual([before, []]);
  },
  undo: (window) => window.act(undo),
  redo: (window) => window.act(redo),
  async discard(window) {
    await window.act(discard);
    expect(window.ticks()).toEqual(inFile(window));
  },
};

test('through clicks, cancels, undos, outside edits and saves, the draft is what the user decided and no more', async () => {
  const holds = fc.asyncProperty(fc.array(steps, { minLength: 6, maxLength: 24 }), async (sequence) => {
    const window = await open();
    for (const [kind, [platform, row]] of sequence) {
      await LAWS[kind](window, platform, row);
      const { draft, refusals, changesAnything } = window.preview();
      expect(refusals).toEqual([]);
      expect(draft.length > 0).toBe(changesAnything);
      expect((await window.board.preview({ draft })).draft).toEqual(draft);
    }
  });
  await fc.assert(holds, { seed: 2027, numRuns: lawRuns(15) });
});
