import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

const CLI = 'platform_toolsets:\n  cli: [todo]\n';
const FOCUS = `agent: {coding_context: focus}\n${CLI}`;
const homeOf = (config, env = '', more = {}) => homeWith({ 'config.yaml': config, '.env': `${env}\n`, ...more });
const PLATFORMS = ['cli', 'tui', 'desktop', 'cron', 'telegram'];
const having = async ({ json }, tool, list = 'offered') => {
  const { surfaces } = await json('list');
  return PLATFORMS.filter((key) => surfaces[key][list].includes(tool));
};
const found = async ({ json }, ...flags) =>
  (await json('check', ...flags)).findings.map(({ severity, code, line }) => `${severity} ${code}:${line}`);
const everyList = (names) => `platform_toolsets: {cli: ${names}, cron: ${names}, telegram: ${names}}\n`;
const TODO = everyList('[todo]');

test.for<[string, string, string[]]>([
  [TODO, 'HERMES_TUI_TOOLSETS=terminal, nonsense', ['tui', 'desktop']],
  [TODO, 'HERMES_TUI_TOOLSETS=todo,all', ['tui', 'desktop']],
  [`${TODO}agent: {disabled_toolsets: [terminal]}`, 'HERMES_TUI_TOOLSETS=coding', ['tui', 'desktop']],
  ['', 'HERMES_TUI_TOOLSETS=todo', ['cli', 'cron', 'telegram']],
  ['', 'HERMES_TUI_TOOLSETS=nonsense,no_mcp,terminal_tools', PLATFORMS],
  ['mcp_servers: {notes: {url: "http://127.0.0.1:9", enabled: false}}', 'HERMES_TUI_TOOLSETS=notes', PLATFORMS],
  [`${TODO}agent: {coding_context: Lean}`, '', ['cli', 'tui', 'desktop']],
  [`${TODO}agent: {coding_context: "\${MODE}"}`, 'MODE=focus\nHERMES_TUI_TOOLSETS=todo', ['cli']],
  [`${TODO}agent: {coding_context: on}`, '', []],
  [everyList('[todo, "${X}"]'), 'X=terminal', ['cli', 'tui', 'desktop', 'cron']],
  [everyList('["${env:X}"]'), 'X=debugging', ['cli', 'tui', 'desktop', 'cron']],
  [everyList('[todo, "${X}"]'), 'X=terminal,file', []],
  ['agent: {disabled_toolsets: ["${X}"]}', 'X=terminal', ['telegram']],
])('%j with %j gives the shell to %j, until it is switched off', async ([config, env, expected]) => {
  const home = homeOf(config, env);
  expect(await having(home, 'terminal')).toEqual(expected);
  for (const key of expected) await home.json('disable', 'terminal', '--platform', key, '--install-plugin');
  expect(await having(home, 'terminal')).toEqual([]);
});

test('a kanban task that is left in .env gives every chat a worker’s tools, until they are switched off', async () => {
  const home = homeOf(TODO, 'HERMES_KANBAN_TASK=t_1');
  expect(await having(home, 'kanban_create')).toEqual(PLATFORMS.filter((key) => key !== 'cron'));
  await home.json('disable', 'kanban', '--platform', 'telegram', '--install-plugin');
  expect(await having(home, 'kanban_create')).not.toContain('telegram');
});

test('a platform whose list a variable replaces names the variable when it refuses, and leaves the CLI’s list alone', async () => {
  const home = homeOf(CLI, 'HERMES_TUI_TOOLSETS=terminal,PLANTED');
  const refused = await home.toolboard('enable file --platform desktop');
  expect(refused).toMatchObject({ code: 3, stderr: expect.stringContaining('HERMES_TUI_TOOLSETS') });
  expect(refused.stderr).not.toContain('PLANTED');
  expect((await home.toolboard('disable terminal --platform tui')).code).toBe(3);
  await home.json('enable', 'file', '--platform', 'cli');
  expect(await having(home, 'read_file')).toEqual(['cli', 'cron', 'telegram']);
});

test('under coding focus, a switch holds inside and outside a code workspace', async () => {
  const home = homeOf(FOCUS.replace('[todo]', '[todo, terminal]'));
  expect(await having(home, 'read_file', 'uncertain')).toEqual(['cli', 'tui', 'desktop']);
  await home.json('disable', 'terminal', '--platform', 'cli', '--install-plugin');
  await home.json('enable', 'file', '--platform', 'cli');
  expect(home.config()).toContain('cli: [todo, file]');
  expect(await having(home, 'terminal')).toEqual(['cron', 'telegram']);
  expect(await having(home, 'read_file', 'uncertain')).toEqual([]);
});

test.for<[string, string, string[]]>([
  [FOCUS, '', ['warning list-replaced:1']],
  ['agent: {coding_context: focus}', '', []],
  [CLI, 'HERMES_TUI_TOOLSETS=terminal', ['warning list-replaced:1']],
  ['', 'HERMES_TUI_TOOLSETS=todo', ['note list-replaced:1']],
  ['platform_toolsets: {cli: ["${X}"]}', 'X=todo', []],
  ['platform_toolsets: {cli: [todo, "${X}"]}', '', ['note list-variable:1']],
  ['platform_toolsets: {slack: [todo, "${X}"]}', 'X=file', ['warning list-variable:1']],
  [`${CLI}agent: {disabled_toolsets: ["\${X}"]}`, 'X=file', ['warning list-variable:3']],
  [`${CLI}EXA_API_KEY: x`, '', ['note gateway-only-variable:3']],
  ['EXA_API_KEY: x', '', ['warning gateway-only-variable:1']],
  ['EXA_API_KEY: x', 'EXA_API_KEY=y', []],
  ['platform_toolsets: {cli: [todo, connections]}', '', []],
  ['_config_version: 37\nplatform_toolsets: {cli: [todo, connections]}', '', ['warning unknown-name:2']],
  ['platform_toolsets: {cli: [todo, conections]}', '', ['warning unknown-name:1']],
  ['_config_version: 52\nbrowser: {backend: off}', '', ['warning pending-migration:2']],
  ['_config_version: 50\nbrowser: {backend: off}', '', []],
])('%j with %j gets %j', async ([config, env, expected]) => {
  expect(await found(homeOf(config, env))).toEqual(expected);
});

test('an older file on a later Hermes may gain connections, until that is switched off', async () => {
  const server = 'mcp_servers:\n  notes: {url: "http://127.0.0.1:9", disabled: true}\n';
  const chosen = { 'toolboard/preferences.json': '{"format": 1, "catalog": "0.23.0"}' };
  const home = homeOf(`_config_version: 44\n${CLI}${server}`, '', chosen);
  expect(await having(home, 'manage_connections', 'uncertain')).toEqual(expect.arrayContaining(['cli']));
  expect(await found(home)).toEqual(
    expect.arrayContaining(['warning pending-migration:3', 'warning pending-migration:5']),
  );
  await home.json('disable', 'connections', '--platform', 'cli');
  expect(home.config()).toMatch(/known_builtin_toolsets:\s+cli:\W+connections/u);
  expect(await having(home, 'manage_connections')).toEqual(['cron', 'telegram']);
});

test.for([
  [52, true],
  [53, false],
])('at config version %d, a job with an empty list has the shell: %s', async ([version, has]) => {
  const jobs = { 'cron/jobs.json': '{"jobs": [{"id": "a", "enabled_toolsets": []}]}' };
  const { surfaces } = await homeOf(`_config_version: ${version}`, '', jobs).json('list --platform cron/job/a');
  expect(surfaces['cron/job/a'].offered.includes('terminal')).toBe(has);
});

test('a lock on the CLI takes in TUI and Desktop, although they read another list', async () => {
  const home = homeOf(CLI, 'HERMES_TUI_TOOLSETS=terminal');
  await home.json('lock --platform cli --only todo --install-plugin');
  expect(await having(home, 'terminal')).toEqual(['cron', 'telegram']);
});
