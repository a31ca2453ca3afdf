import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

/** Homes that reproduce users' reports, with tools that a real Hermes 0.20.2 offered. Findings are model-labelled. */
const HOMES = readFileSync(new URL('../../shared/testing/cases/homes.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

async function expectRight(json, { offered = {}, finding }) {
  const { surfaces } = await json('list');
  for (const [key, { has = [], lacks = [] }] of Object.entries(offered)) {
    const { offered: tools, unknown } = surfaces[key];
    // Only a tool that no column names can be behind an unknown entry.
    const isUnnamed = (tool) => Object.values(surfaces).every(({ selected }) => !selected.includes(tool));
    const isCovered = (tool) => tools.includes(tool) || (unknown.length > 0 && isUnnamed(tool));
    expect({ key, lost: has.filter((tool) => !isCovered(tool)) }).toEqual({ key, lost: [] });
    expect({ key, extra: lacks.filter((tool) => tools.includes(tool)) }).toEqual({ key, extra: [] });
  }
  const { findings } = await json('check');
  const isWanted = ({ file, line, message }) =>
    finding.mentions ? file !== undefined && message.includes(finding.mentions) : !file && finding.lines.includes(line);
  const wrong = finding === null ? findings.filter(({ severity }) => severity !== 'note') : [];
  expect(wrong).toEqual([]);
  expect(finding ? findings.some(isWanted) : true).toBe(true);
}

test.for(HOMES)('the home $name', (home) => expectRight(homeWith(home.files).json, home));

const HERMES = process.env.HERMES_PYTHON;

test.skipIf(!HERMES).for(HOMES.filter(({ name }) => name.startsWith('plugin-')))(
  'the home $name, once a real Hermes is asked (needs HERMES_PYTHON)',
  { timeout: 120_000 },
  async (home) => {
    const { json } = homeWith(home.files);
    Object.assign(process.env, { PATH: dirname(HERMES), HERMES_DESKTOP_PYTHON: HERMES });
    expect(await json('confirm')).toMatchObject({ status: 'confirmed', unloadedPlugins: [] });
    for (const { unknown, evidence } of Object.values((await json('list')).surfaces))
      expect([evidence, unknown.length]).toEqual(['asked', home.finding ? expect.any(Number) : 0]);
    await expectRight(json, home);
  },
);

const web = (settings) => `web: {${settings}}\nplatform_toolsets: {cli: [web]}\n`;
const servers = (text) => `platform_toolsets: {cli: [todo]}\nmcp_servers:\n  flows:\n    ${text}\n`;
const route = (text) => `gateway:\n  platforms:\n    webhook: {extra: {routes: {builds: {${text}}}}}\n`;
const jobs = (...all) => ({ 'cron/jobs.json': JSON.stringify({ jobs: all }) });
const env = (text) => ({ '.env': `${text}\n` });
const NO_STORES = 'memory_enabled: false, user_profile_enabled: false';
const CDP = 'browser: {cdp_url: "http://127.0.0.1:9", backend: browser-use}\n';

test.for<[string, object, string[]]>([
  [web('backend: searxng, extract_backend: exa'), env('SEARXNG_URL=http://x\nEXA_API_KEY=x'), []],
  [web('backend: searxng, extract_backend: exa'), env('SEARXNG_URL=http://x'), ['note web-backend-fails:1']],
  [
    web('backend: exa, extract_backend: searxng'),
    env('SEARXNG_URL=http://x\nEXA_API_KEY=x'),
    ['note web-backend-fails:1'],
  ],
  [web(''), env('BRAVE_SEARCH_API_KEY=x'), ['note web-backend-fails:1']],
  [web('backend: tavily'), env('EXA_API_KEY=x'), ['note web-backend-fails:1']],
  [web('backend: my-own'), env('SEARXNG_URL=http://x'), []],
  [`${web('backend: exa')}plugins: {disabled: [web-exa]}`, env('EXA_API_KEY=x'), ['warning web-backend-fails:3']],
  [`${web('backend: exa')}plugins: {disabled: [web/tavily]}`, env('EXA_API_KEY=x'), []],
  ['web: {backend: searxng}\nplatform_toolsets: {cli: [search]}', env('SEARXNG_URL=http://x'), []],
  ['memory: {memory_enabled: false}', {}, []],
  [`memory: {${NO_STORES}}`, {}, ['warning memory-stores-off:1']],
  [`memory: {${NO_STORES}, provider: mem0}`, {}, ['note memory-stores-off:1']],
  [`memory: {${NO_STORES}}\nplatform_toolsets: {cli: [todo]}`, {}, []],
  ['', env('HASS_TOKEN=x\nHASS_URL=http://127.0.0.1:9'), []],
  ['', env('HASS_TOKEN=x\nHASS_URL=localhost:9'), ['warning address-unusable:1']],
  ['HASS_URL: localhost:9', env('HASS_TOKEN=x'), ['warning address-unusable:1', 'note gateway-only-variable:1']],
  [web('search_backend: searxng'), env('SEARXNG_URL=localhost:9\nEXA_API_KEY=x'), ['warning address-unusable:1']],
  [web(''), env('SEARXNG_URL=localhost:9\nEXA_API_KEY=x'), ['note address-unusable:1']],
  ['browser: {backend: "off"}', env('CAMOFOX_URL=localhost:9'), ['warning address-unusable:1']],
  ['browser: {backend: "off"}', env('CAMOFOX_URL=HTTP://localhost:9'), []],
  ['browser: {backend: "off"}', env('CAMOFOX_URL='), []],
  ['\nCAMOFOX_URL: localhost:9', {}, ['note address-unusable:2', 'note gateway-only-variable:2']],
  [CDP, {}, ['note cdp-hidden:1']],
  [CDP.replace('browser-use', 'off'), {}, []],
  [servers(`command: ${JSON.stringify(process.execPath)}`), {}, []],
  [servers('command: notes-server --stdio'), {}, ['note server-program-missing:4']],
  [servers('command: ./notes-server'), {}, []],
  [servers('command: notes-server\n    env: {PATH: /opt}'), {}, []],
  [servers('command: notes-server\n    enabled: false'), {}, []],
  [servers('url: localhost:9/mcp'), {}, ['warning address-unusable:4']],
  [servers('url: http://127.0.0.1:9\n    notes:\n      command: x'), {}, ['warning server-misshapen:5']],
  [servers('url: http://127.0.0.1:9\n    headers:\n      notes: {url: x}'), {}, ['warning server-misshapen:6']],
  [servers('headers:\n    url: http://127.0.0.1:9\n    env: {url: x}'), {}, []],
  [route('toolsets: [clarify]'), {}, []],
  [route('disabled_tools: [web_search]'), {}, ['warning dead-key:3']],
  [route('toolsets: []'), {}, ['warning dead-key:3']],
  ['', jobs({ id: 'a', enabled_toolsets: [] }), ['warning dead-key:1']],
  ['', jobs({ id: 'a', enabled_toolsets: null }), []],
  ['_config_version: 53', jobs({ id: 'a', enabled_toolsets: [] }), []],
  ['', jobs({ id: 'a', enabled_toolsets: ['connections'] }), []],
  [`_config_version: 53\nmemory: {${NO_STORES}}`, {}, []],
  [route('toolset: [clarify]'), {}, ['warning dead-key:3']],
  [route('toolsets: [clarfy]'), {}, ['warning unknown-name:3']],
  ['', { 'webhook_subscriptions.json': '{"builds": {"toolsets": ["clarfy"]}}' }, ['warning unknown-name:1']],
  ['', jobs({ id: 'a', enabled_toolsets: ['todo', 'no_mcp'] }), []],
  ['', jobs({ id: 'a', enabled_toolsets: ['read_file'] }), ['warning tool-as-toolset:1']],
  ['', jobs({ id: 'a', enabled: false, enabled_toolsets: ['files'] }), []],
])('%j with %j gets %j', async ([config, files, expected]) => {
  const { findings } = await homeWith({ 'config.yaml': config, ...files }).json('check');
  const others = findings.filter(({ code }) => code !== 'server-unnamed' && code !== 'shell-exposed');
  expect(others.map(({ severity, code, line }) => `${severity} ${code}:${line}`)).toEqual(expected);
});

test('a plugin that adds a tool to `terminal` by position gives a shell, which can be switched off', async () => {
  const { on, json } = homeWith({
    'config.yaml': 'platform_toolsets: {telegram: [todo]}\nplugins: {enabled: [jobs]}\n',
    'plugins/jobs/plugin.yaml': 'name: jobs\n',
    'plugins/jobs/__init__.py': 'def register(ctx):\n    ctx.register_tool("job_list", "terminal", {}, print)\n',
  });
  expect((await on('telegram')).offered).toContain('terminal');
  expect((await json('disable terminal --platform telegram --install-plugin')).status).toBe('saved');
  expect((await on('telegram')).offered).toEqual(['todo']);
});

test('a finding names a job’s file, and not a name that may be its prompt', async () => {
  const job = { name: 'Log in with PLANTED and write', enabled_toolsets: ['files'] };
  const { home, json } = homeWith({ 'config.yaml': '', ...jobs(job) });
  const { findings } = await json('check');
  expect(findings.map(({ file }) => join(file))).toEqual([join(home, 'cron/jobs.json')]);
  expect(findings[0].message).not.toContain('PLANTED');
});

test.for<[string, object]>([
  ['platform_toolsets: {cli: [todo], slack: [memory]}', { cli: false, slack: true, acp: true, cron: false }],
  ['platform_toolsets: {cli: [coding], webhook: [all]}', { cli: true, webhook: true }],
  ['agent: {disabled_toolsets: [memory]}', { cli: false, telegram: false, acp: true }],
])('with %j, a memory provider is an unknown entry on %j', async ([lists, expected]) => {
  const { surfaces } = await homeWith({ 'config.yaml': `memory: {provider: mem0}\n${lists}\n` }).json('list');
  const found = Object.keys(expected).map((key) => [key, surfaces[key].unknown.includes('memory')]);
  expect(Object.fromEntries(found)).toEqual(expected);
});

test('a context engine is an unknown entry wherever a list brings it', async () => {
  const config = 'context: {engine: recall}\nagent: {disabled_toolsets: [kanban]}\nplatform_toolsets: {cli: []}\n';
  const { surfaces } = await homeWith({ 'config.yaml': config }).json('list');
  const having = ['cli', 'tui', 'acp', 'slack'].filter((key) => surfaces[key].unknown.includes('context_engine'));
  expect(having).toEqual(['tui', 'slack']);
});
