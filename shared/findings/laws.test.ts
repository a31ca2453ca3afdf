import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedPaths, getIn, isTruthy } from '../config/data';
import { isToolSetting } from '../config/paths';
import { namesOf, publishedCases, recordedCases } from '../testing/cases';
import { everywhere, off, on, tool, toolset } from '../testing/planning';
import { findingsOf } from './find';
import { toolsOf } from './fixes';
import { applied, findingsFor, problemsFor, snapshotFor } from './testing/checking';
import { MISTAKES } from './testing/mistakes';
import { lawRuns } from '../testing/law-runs';

/** Mistakes whose author meant fewer tools than Hermes gives. */
const MEANT_LESS = [
  'unread-platform',
  'negated-name',
  'restricted-toolset',
  'foreign-toolset',
  'empty-cli-list',
  'block-ignored',
  'block-ignored-by-acp',
  'block-of-bundle',
  'server-leak',
  'server-unnamed',
  'empty-include',
  'exclude-ignored',
  'denial-unenforced',
  'shell-exposed',
];
/** These, and a fix that first mends others, may give what the file names, and nothing else. */
const MEANT_AS_WRITTEN = ['dead-key', 'not-a-list', 'unknown-platform', 'joined-names'];

function breachesOf(setup, snapshot, { id, code, fix, message }) {
  const { plan, next } = applied(setup, fix.intents, snapshot);
  const [before, after] = [snapshot.saved, plan.after];
  const isEmptySection = (path) => [before, after].every(({ data }) => !isTruthy(getIn(data, path)));
  const words = setup.yaml.split(/[^\w*-]+/u);
  const mendsOthers = JSON.stringify(message).includes('fix.mends-others');
  const named = MEANT_AS_WRITTEN.includes(code) || mendsOthers ? toolsOf(after, words) : 0n;
  const gains = before.platforms.flatMap((column) =>
    namesOf(after, after.on(column).chosen & ~before.on(column).chosen & ~named).map(
      (name) => `${column} gains ${name}`,
    ),
  );
  const isListed = (findings) => findings.some((finding) => finding.id === id);
  return [
    ...plan.refusals.map((refusal) => `refused: ${refusal.code}`),
    ...changedPaths(before.data, after.data)
      .filter((path) => !isToolSetting(path) && !isEmptySection(path))
      .map((path) => `writes ${path.join('.')}`),
    ...(isListed(findingsOf(snapshot, { plan })) ? ['stays in the draft'] : []),
    // Only the text shows whether a key is still there twice.
    ...(code === 'duplicate-key' && isListed(findingsOf(snapshotFor(next))) ? ['stays after saving'] : []),
    ...([...MEANT_LESS, ...MEANT_AS_WRITTEN].includes(code) ? gains.slice(0, 2) : []),
  ].map((breach) => `${setup.name}, ${id}: ${breach}`);
}

/** All of them take a minute: set LAW_RUNS for that. */
const sampleOf = (set, step) => recordedCases(set).filter((_, at) => process.env.LAW_RUNS || at % step === 0);

const SETS = [
  ['made-up mistakes', MISTAKES],
  ['reported cases', recordedCases('reported')],
  ['named cases', sampleOf('named', 4)],
  ['random cases', sampleOf('random', 30)],
  ['published configs', publishedCases()],
];

test.for(SETS)('each fix for the %s is accepted, exact and final', { timeout: 300_000 }, ([, setups], { skip }) => {
  skip(setups.length === 0, 'The published configs are not beside the checkout.');
  const results = setups.flatMap((setup) => {
    const snapshot = snapshotFor(setup);
    return findingsOf(snapshot, { withFixes: true })
      .filter(({ code, fix }) => fix && (setup.expected?.startsWith(code) ?? true))
      .map((finding) => breachesOf(setup, snapshot, finding));
  });
  expect(results.length).toBeGreaterThan(setups.length / 2);
  expect(results.flat()).toEqual([]);
});

test('a fix writes the setting that works', () => {
  const fixed = (yaml) => applied({ yaml }, findingsFor({ yaml }, true)[0].fix.intents).next.yaml;
  expect(fixed('platform_toolsets:\n  slack: \'["todo"]\' # mine\n')).toBe(
    'platform_toolsets:\n  slack: [todo] # mine\n',
  );
  expect(fixed('toolsets: [clarify, todo]\n')).toBe(
    'known_builtin_toolsets:\n  cli: [bfl]\nplatform_toolsets:\n  cli: [clarify, todo]\n',
  );
  expect(fixed('disabled_toolsets: [tts]\n')).toBe('agent:\n  disabled_toolsets: [tts]\n');
});

test('what the planner writes gets no warning', { timeout: 300_000 }, () => {
  const mcpTools = { notes: ['find_note', 'add_note'], ledger: ['get_balance'] };
  const target = fc.constantFrom(
    ...['terminal', 'browser', 'web', 'memory', 'kanban', 'project', 'video', 'todo', 'mcp-notes', 'mcp-ledger'].map(
      toolset,
    ),
    ...['patch', 'web_search', 'mcp__notes__add_note'].map(tool),
  );
  const column = fc.constantFrom('cli', 'desktop', 'acp', 'telegram', 'irc', 'cron', 'webhook', 'api_server');
  const intent = fc.oneof(
    fc.tuple(target, column).map(([name, key]) => on(name, key, 'unblock')),
    fc.tuple(target, column).map(([name, key]) => off(name, key)),
    fc.tuple(target, fc.constantFrom('blocked', 'unblocked')).map(([name, to]) => everywhere(name, to)),
    fc
      .tuple(column, fc.constantFrom('safe', 'coding'))
      .map(([key, preset]) => ({ kind: 'preset', column: key, preset })),
  );
  const start = fc.constantFrom(
    '',
    'platform_toolsets:\n  cli: [todo]\n  irc: [hermes-irc]\n  telegram: [web, notes]\n',
  );
  fc.assert(
    fc.property(start, fc.array(intent, { minLength: 1, maxLength: 4 }), (lists, draft) => {
      const { next } = applied(
        { yaml: `mcp_servers:\n  notes: {url: u}\n  ledger: {url: u}\n${lists}`, mcpTools },
        draft,
      );
      expect(problemsFor(next).map(({ text }) => `${text}\n${next.yaml}`)).toEqual([]);
    }),
    { seed: 4, numRuns: lawRuns(25) },
  );
});
