import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PATHS } from '../config/paths';
import { renamesBetween } from '../config/yaml/renames';
import { createPlanner } from '../plan/plan';
import { namesOf } from '../testing/cases';
import { findingsOf } from './find';
import { applied, findingsFor, snapshotFor } from './testing/checking';
import { MISTAKES } from './testing/mistakes';
import { lawRuns } from '../testing/law-runs';

/**
 * What a setting may hold: its text, the toolsets that its author asks for by it, and those that they rule out.
 * A text that asks for some rules out the others.
 */
const LISTS = [
  ['[web, file]', 'web file'],
  ['"web, file"', 'web file'],
  ['"todo, termnal"', 'todo terminal'],
  ['"todo, video"', 'todo video'],
  ['[web, "file, terminal"]', 'web file terminal'],
  ['[web, [file, todo]]', 'web file todo'],
  ['[todo, fiel, termnal]', 'todo file terminal'],
  ['[todo, read_file]', 'todo file'],
  ['[web, file, terminal, -terminal]', 'web file'],
  ['[web, file, notes, no_mcp]', 'web file'],
  ['[todo, terminal, mcp-notes]', 'todo terminal'],
  ['[todo, file, desktop_ui]', 'todo file'],
  ['{terminal: false}', undefined, 'terminal'],
];
const BLOCKS = [
  ['[browser]', undefined, 'browser'],
  ['[brwoser, tts]', undefined, 'browser tts'],
  ['[terminal]', undefined, 'terminal'],
  ['"file, todo"', undefined, 'file todo'],
  ['{terminal: true}', undefined, 'terminal'],
  ['[video, [memory, tts]]', undefined, 'video memory tts'],
  ['[execute_code]', undefined, 'code_execution'],
];
const IGNORED_LISTS = [
  ['[web, file, todo]', 'web file todo'],
  ['[todo, termnal]', 'todo terminal'],
  ['[todo, video]', 'todo video'],
  ['[-file]', undefined, 'file'],
];
const plain = (...texts) => texts.map((text) => [text]);

/** Each setting, what it may hold, and the platform that it is meant for, if one. */
const SETTINGS = [
  ['platform_toolsets.cli', LISTS, 'cli'],
  ['platform_toolsets.telegram', LISTS, 'telegram'],
  ['platform_toolsets.telegarm', LISTS, 'telegram'],
  ['platform_toolsets.desktop', IGNORED_LISTS, 'desktop'],
  ['toolsets', IGNORED_LISTS, 'cli'],
  ['telegram.toolsets', IGNORED_LISTS, 'telegram'],
  ['telegram.disabled_toolsets', [...BLOCKS, ['[notes]']], 'telegram'],
  ['disabled_toolsets', BLOCKS],
  ['agent.disabled_toolsets', BLOCKS],
  ['mcp_servers.notes.tools', plain('[find_note]', '{include: "find_note, add_notes"}', '{exclude: [add_notes]}')],
  ['mcp_servers.notes.exclude', plain('[find_note]')],
  ['mcp_servers.ledger.disabled', plain('true')],
];
const mcpTools = { notes: ['find_note', 'add_note'], ledger: ['get_balance'] };

function yamlOf(entries, indent = '') {
  return [...new Set(entries.map(([[key]]) => key))]
    .map((key) => {
      const below = entries.filter(([[first]]) => first === key).map(([[, ...rest], text]) => [rest, text]);
      return `${indent}${String(key)}:${below[0][0].length === 0 ? ` ${below[0][1]}\n` : `\n${yamlOf(below, `${indent}  `)}`}`;
    })
    .join('');
}

const configs = fc
  .subarray(SETTINGS, { minLength: 2, maxLength: 3 })
  .chain((settings) =>
    fc.tuple(
      ...settings.map(([path, values, column]) =>
        fc.constantFrom(...Array.from(values)).map(([text, only, never]) => ({ path, text, only, never, column })),
      ),
    ),
  );

function setupOf(settings) {
  const servers = Object.keys(mcpTools).map((name) => ({ path: `mcp_servers.${name}.url`, text: 'u' }));
  return { yaml: yamlOf([...settings, ...servers].map(({ path, text }) => [path.split('.'), text])), mcpTools };
}

const toolsOn = (config, column) =>
  namesOf(
    config,
    config.inventory
      .rowsIn(config.on(column).chosen)
      .reduce((tools, row) => (row.kind === 'unrecognised' ? tools & ~row.set : tools), config.on(column).chosen),
  );

/** Takes the fixes of errors and warnings in every order. Drafts that lead to one config are followed once. */
function everyOrder(setup) {
  const snapshot = snapshotFor(setup);
  const planner = createPlanner(snapshot.saved);
  const [seen, ends, steps] = [new Set(), [], []];
  function follow(draft, taken) {
    const plan = planner(draft);
    expect(plan.refusals, setup.yaml).toEqual([]);
    const state = applied(setup, draft, snapshot).next.yaml;
    if (seen.has(state)) return;
    seen.add(state);
    expect(taken.length, `The fixes do not end: ${taken.join(' ')}\n${setup.yaml}`).toBeLessThan(16);
    const problems = findingsOf(snapshot, { plan, withFixes: true }).filter(({ severity }) => severity !== 'note');
    const fixable = problems.filter(({ fix }) => fix);
    const story = `${taken.join('\n')}\n${state}`;
    if (fixable.length === 0) ends.push({ config: plan.after, left: problems.map(({ id }) => id), story });
    for (const { id, fix } of fixable) {
      steps.push({ id, after: planner([...draft, ...fix.intents]).after });
      follow([...draft, ...fix.intents], [...taken, id]);
    }
  }
  follow([], []);
  return { saved: snapshot.saved, ends, steps };
}

function expectOneResult(setup, [first, ...others]) {
  for (const { config, left, story } of others) {
    const told = `in\n${setup.yaml}\nafter ${first.story}\nand after ${story}`;
    expect(left, told).toEqual(first.left);
    for (const column of config.platforms)
      expect(toolsOn(config, column), `${column} ${told}`).toEqual(toolsOn(first.config, column));
  }
}

const sample = (numRuns) => ({
  seed: 7,
  numRuns: lawRuns(numRuns),
  endOnFailure: true,
});

test('the fixes of any two mistakes give one result in every order', { timeout: 600_000 }, () => {
  const mistake = fc.constantFrom(...MISTAKES);
  fc.assert(
    fc.property(mistake, mistake, (one, other) => {
      const setup = { ...one, ...other, yaml: one.yaml + other.yaml };
      expectOneResult(setup, everyOrder(setup).ends);
    }),
    sample(20),
  );
});

/** The toolsets whose presence shows that an ignored setting was lost. */
const WATCHED = ['terminal', 'file', 'todo', 'video', 'memory', 'tts', 'browser', 'code_execution'];
const rowsOn = (config, column) =>
  WATCHED.filter((name) => (config.inventory.rows.get(name).set & config.on(column).chosen) !== 0n);
const words = (text = '') => text.split(' ');

test('fixes end in what the author meant, in whatever order they are taken', { timeout: 600_000 }, () => {
  fc.assert(
    fc.property(configs, (settings) => {
      const setup = setupOf(settings);
      const { saved, ends, steps } = everyOrder(setup);
      const [first] = ends;
      expectOneResult(setup, ends);
      expect(first.left, first.story).toEqual([]);

      // No finding went without being mended: what each one meant holds at the end, and a lone list is given in full.
      for (const column of ['cli', 'telegram']) {
        const meant = settings.filter((setting) => (setting.column ?? column) === column);
        const isWanted = (name) =>
          meant.every(({ only, never }) => (!only || words(only).includes(name)) && !words(never).includes(name));
        const [rows, told] = [rowsOn(first.config, column), `${column} in\n${setup.yaml}\nafter ${first.story}`];
        expect(rows, told).toEqual(rows.filter(isWanted));
        const isLone =
          settings.filter(({ only }) => only).length === 1 && !settings.some(({ text }) => text === '[-file]');
        if (isLone && meant.some(({ only, path }) => only && path.startsWith('platform_toolsets')))
          expect(rows, told).toEqual(WATCHED.filter(isWanted));
      }

      // Nor does a platform gain, on the way, a toolset that it neither had nor was meant to have.
      for (const { id, after } of steps) {
        for (const column of saved.platforms) {
          const key = ['tui', 'desktop'].includes(column) ? 'cli' : column;
          const asked = settings
            .filter((each) => [column, key].includes(each.column))
            .flatMap(({ only }) => words(only));
          const gained = rowsOn(after, column).filter((name) => !rowsOn(saved, column).includes(name));
          expect(gained, `${column} after ${String(id)} in\n${setup.yaml}`).toEqual(
            gained.filter((name) => asked.includes(name)),
          );
        }
      }
    }),
    sample(12),
  );
});

const findingIn = (yaml, code) => findingsFor({ yaml }, true).find((finding) => finding.code === code);
const fixed = (yaml, code) => applied({ yaml }, findingIn(yaml, code).fix.intents).next.yaml;

test.each([
  'browser: {enabled: false}\nagent: {disabled_toolsets: [terminal]}\nplatform_toolsets: {cli: [coding]}\n',
  'custom_toolsets: {desk: [file, todo]}\nplatform_toolsets: {slack: [desk]}\nslack: {disabled_toolsets: [file]}\n',
  'custom_toolsets: {desk: "file, todo"}\nplatform_toolsets: {slack: [web, desk, -file]}\n',
  'custom_toolsets: {desk: [fiel, todo]}\nplatform_toolsets: {slack: [desk]}\nslack: {toolsets: [todo]}\n',
])('the fixes for %j give one result in every order', (yaml) => {
  const { ends } = everyOrder({ yaml });
  expect(ends[0].left).toEqual([]);
  expectOneResult({ yaml }, ends);
});

test('a block first mends a list that is written as text, and says so', () => {
  const yaml = 'disabled_toolsets: [browser]\nplatform_toolsets:\n  cli: "web, file"\n';
  expect(findingIn(yaml, 'dead-key').text).toContain('The fix first corrects the mistake in line 3 of config.yaml.');
  expect(fixed(yaml, 'dead-key')).toContain('  cli: [web, file]\n');
});

test('a fix leaves alone the mistakes that it does not depend on', () => {
  const lists = 'platform_toolsets:\n  cli: [web, fiel]\n  slack: todo, web\n';
  expect(fixed(`disabled_toolsets: [tts]\n${lists}`, 'dead-key')).toContain(lists);
});

test('a misspelt name in a dead key is read as it was meant, and an unknown one is kept', () => {
  const yaml = 'disabled_toolsets: [memroy, zzyzx]\n';
  expect(findingIn(yaml, 'dead-key').text).toContain(
    'Nothing is called memroy, so the fix reads it as memory. No toolset or MCP server is called zzyzx.',
  );
  expect(fixed(yaml, 'dead-key')).toContain('agent:\n  disabled_toolsets: [zzyzx, memory]\n');
});

test('a misspelt negation never turns its toolset on', () => {
  expect(fixed('platform_toolsets:\n  slack: [web, -termnal]\n', 'negated-name')).toContain('slack: [web]\n');
});

test('a block that only an ignored copy has outlives the fix of another block', () => {
  const yaml = 'agent:\n  disabled_toolsets: [tts]\nagent:\n  max_turns: 9\ndisabled_toolsets: [memory]\n';
  expect(fixed(yaml, 'dead-key')).toContain('max_turns: 9\n  disabled_toolsets: [tts, memory]\n');
});

test.each([
  'platform_toolsets:\n  # the family\n  telegarm: # bot\n    - web # 1\n    # 2\n    - todo\n  slack: [web]\n',
  'platform_toolsets: {"telegarm": [web], slack: [web]} # 1\n',
  'plugins:\n  entries:\n    toolboard:\n      settings:\n        disabled_tools:\n          telegarm: [patch] # 1\n          slack: []\n',
])('a misspelt platform keeps its place and its comments in %j', (yaml) => {
  expect(fixed(yaml, 'unknown-platform')).toContain(yaml.replace('telegarm', 'telegram'));
});

test('no platform is taken for a slip of another', () => {
  const { platforms } = snapshotFor({ yaml: '' }).saved;
  const dataOf = (keys) => new Map([[PATHS.lists[0], new Map(keys.map((key) => [key, []]))]]);
  const renamesOf = (key) => renamesBetween(dataOf([key]), dataOf(platforms.filter((other) => other !== key)));
  expect(platforms.filter((key) => renamesOf(key).keysAt(PATHS.lists).size > 0)).toEqual([]);
});
