import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FINDING_CODES } from '../contract/findings';
import { catalog, namesOf, recordedCases } from '../testing/cases';
import { applied, findingsFor, problemsFor } from './testing/checking';
import { CORRECT, MISTAKES } from './testing/mistakes';

const placesOf = (findings) => findings.map(({ code, line }) => `${code}:${line}`).toSorted();
const notesFor = (setup) => findingsFor(setup).filter(({ severity }) => severity === 'note');

test.for(recordedCases('reported'))('the reported case $name', (recorded) => {
  const lines = problemsFor(recorded).map(({ line }) => line);
  expect(lines.length > 0).toBe(recorded.finding !== null);
  expect(lines.filter((line) => !recorded.finding.lines.includes(line))).toEqual([]);
});

test.for(MISTAKES)('$expected in $name', (mistake) => {
  expect(placesOf(problemsFor(mistake))).toEqual([mistake.expected]);
});

test.for(CORRECT)('nothing is wrong in $name', (correct) => {
  expect(problemsFor(correct).map(({ text }) => text)).toEqual([]);
});

test('the blank slate of Hermes’ setup gets no warning', () => {
  const leaves = Object.entries(catalog.toolsets)
    .filter(
      ([name, toolset]) =>
        toolset.static && !toolset.posture && !toolset.includes.length && !name.startsWith('hermes-'),
    )
    .map(([name]) => name);
  const blocked = [...new Set([...catalog.configurable, ...catalog.pluginToolsets, ...leaves])].filter(
    (name) => name !== 'file' && name !== 'terminal',
  );
  const yaml = `platform_toolsets:\n  cli: [file, terminal]\nagent:\n  disabled_toolsets: [${blocked.join(', ')}]\n`;
  expect(problemsFor({ yaml })).toEqual([]);
});

test('a message says what happens instead', () => {
  expect(problemsFor({ yaml: 'slack:\n  disabled_toolsets: [terminal]\n' })[0].text).toContain(
    'As a result, terminal is still on for Slack.',
  );
  expect(problemsFor({ yaml: 'platform_toolsets:\n  cli: [hermes]\n' })[0].text).toContain('Did you mean hermes-cli?');
});

test('a negated server:tool is turned off under Hermes’ name for it', () => {
  const yaml = 'mcp_servers:\n  notes: {url: u}\nplatform_toolsets:\n  slack: [notes, "-notes:erase"]\n';
  const setup = { yaml, mcpTools: { notes: ['find', 'erase'] } };
  const { after } = applied(setup, findingsFor(setup, true)[0].fix.intents).plan;
  expect(namesOf(after, after.on('slack').chosen).filter((name) => name.startsWith('mcp__'))).toEqual([
    'mcp__notes__find',
  ]);
});

test.each([
  [200, true],
  [5000, false],
])('%i copies of a section have a fix: %s', (copies, hasFix) => {
  const yaml = Array.from({ length: copies }, (_, at) => `platform_toolsets: {k${at}: [web]}\n`).join('');
  const { fix } = findingsFor({ yaml }, true).find(({ code }) => code === 'duplicate-key');
  expect(fix !== undefined).toBe(hasFix);
});

test('a shell, unnamed servers and ACP are notes', () => {
  const yaml = 'agent:\n  disabled_toolsets: [memory]\nmcp_servers:\n  notes: {url: u}\n';
  expect(placesOf(findingsFor({ yaml, inUse: ['telegram'] }))).toEqual([
    'block-ignored-by-acp:2',
    'server-unnamed:3',
    'shell-exposed:undefined',
  ]);
});

test('a job or route is a note only where it exceeds its platform', () => {
  const yaml = 'platform_toolsets:\n  cron: [web, file]\n';
  const home = (toolsets) => ({
    cronJobs: [{ id: 'a1', name: 'job', toolsets }],
    webhookRoutes: [{ name: 'route', toolsets }],
  });
  expect(notesFor({ yaml, home: home(['web']) })).toEqual([]);
  expect(notesFor({ yaml, home: home(['terminal']) }).map(({ text }) => text)).toEqual([
    'A webhook route has its own toolsets, and gets terminal, which the Webhook platform lacks.',
    'A cron job has its own toolsets, and gets terminal, which the Cron platform lacks.',
  ]);
});

test('nothing outside the tool settings is repeated', () => {
  const yaml = [
    'keys: {PLANTED: 1, PLANTED: 2}',
    'tools: [PLANTED, terminal]',
    'signal: {blocked_tools: [PLANTED, patch]}',
    'mcpServers: {a: {token: PLANTED}}',
    'mcp_servers: {notes: {url: PLANTED, deny: [PLANTED], enabled: true}}',
    'plugins: {enabled: PLANTED}',
    'platforms: {webhook: {extra: {routes: {PLANTED: {toolsets: PLANTED}}}}}',
  ].join('\n');
  const findings = findingsFor({ yaml, home: { cronJobs: [{ id: 'a1', name: 'PLANTED', toolsets: ['all'] }] } }, true);
  expect(findings.length).toBeGreaterThan(7);
  expect(JSON.stringify(findings)).not.toContain('PLANTED');
});

test('the manual has each code', () => {
  const manual = readFileSync(new URL('../../docs/findings.md', import.meta.url), 'utf8');
  expect([...manual.matchAll(/^\| `([a-z-]+)`/gmu)].map(([, code]) => code)).toEqual(FINDING_CODES);
});
