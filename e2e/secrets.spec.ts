import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { boardArguments } from '../shared/contract/board';
import { expect, test } from './support/app';
import { checkbox } from './support/board';
import { start } from './support/program';
import { CHECKOUT, isolatedEnv } from './support/sandbox';
import { button, explain, review, save } from './support/window';

const SECRET = /planted/iu;
const MARKUP = '<img src=x onerror=alert(1)>';
const ODD_NAMES = ['a: b', '$(x)', '\u001b[2Jclear'];

// None of these addresses is on loopback, so none is contacted.
const CONFIG = `# planted-in-a-comment
model: {api_key: planted-model-key, base_url: "https://u:planted-url@models.invalid/v1"}
platform_toolsets: # planted-beside-a-key
  telegram: [terminal, file, web, termnal] # planted-beside-a-list
browser:
  cdp_url: ws://u:planted-cdp@cdp.invalid/devtools/browser/planted-path?token=planted-query
mcp_servers:
  local:
    command: ${JSON.stringify(process.execPath)}
    args: [server.js, planted, --token, planted-argument, --key=planted-inline, "postgres://u:planted-dsn@db.invalid/x"]
    env: {KEY: planted-env, FROM_FILE: "\${XAI_API_KEY}", SLIP=planted-in-a-name}
    disabled: true # planted-beside-a-dead-key
  remote: {url: "https://planted:planted@mcp.invalid/planted/mcp?key=planted-query#planted", headers: {Authorization: Bearer planted-header}}
  "${MARKUP}": {command: serve}
  __proto__: {command: serve}
platforms:
  webhook: {extra: {routes: {push: {secret: planted-route, toolsets: [file]}}}}
`;

const files = {
  'config.yaml': CONFIG,
  '.env':
    'HASS_TOKEN=planted-hass\nHASS_URL=http://u:planted@ha.invalid\nXAI_API_KEY=planted-xai\nTELEGRAM_BOT_TOKEN=1:planted\nTELEGRAM_ALLOWED_USERS=${TELEGRAM_BOT_TOKEN}\n',
  'auth.json': JSON.stringify({
    providers: { 'xai-oauth': { tokens: { access_token: 'planted-a', refresh_token: 'planted-r' } } },
  }),
  'cache/mcp_schema_cache.json': JSON.stringify({
    local: { tools: [{ name: 'query', description: 'Uses planted, planted-dsn, planted-env and planted-xai' }] },
    remote: { tools: [{ name: 'fetch', description: 'Sends planted-header' }, ...ODD_NAMES.map((name) => ({ name }))] },
  }),
  'webhook_subscriptions.json': JSON.stringify({ hook: { secret: 'planted-hook', toolsets: ['web'] } }),
  'cron/jobs.json': JSON.stringify({
    jobs: [{ id: '1', name: 'job', prompt: 'planted-prompt', enabled_toolsets: ['web'] }],
  }),
};
const BROKEN = 'model:\n  api_key: "planted-unclosed\nother: [planted-too\n';

test.use({ files });

test('no secret reaches a reply, the page or the log, and looking changes no file', async ({ app, page, home }) => {
  let log = '';
  for (const stream of [app.process().stdout, app.process().stderr]) stream?.on('data', (chunk) => (log += chunk));
  page.on('console', (message) => (log += message.text()));
  const expectCleanPage = async () => expect(await page.content()).not.toMatch(SECRET);

  await expect(await explain(page, `mcp-${MARKUP} toolset on Telegram`)).toContainText(MARKUP);
  await expect(checkbox(page, 'mcp-__proto__ toolset on Telegram')).toBeChecked();
  await page.getByRole('searchbox').fill('query');
  const why = await explain(page, 'mcp__local__query on Telegram');
  await expect(button(page, 'Show description')).toBeVisible();
  await expectCleanPage();
  await button(page, 'Show description').click();
  await expect(why).toContainText('Uses planted, planted-dsn');
  await page.getByRole('searchbox').fill('');
  await explain(page, 'terminal toolset on Telegram');
  await expect(why).not.toContainText('Uses');
  await button(page, /^Chrome/).click();
  await expectCleanPage();
  await page.keyboard.press('Escape');
  for (const tab of (await page.getByRole('navigation').getByRole('button').all()).toReversed()) {
    await tab.click();
    await expect(page.getByRole('main').getByRole('heading').first()).toBeVisible();
    await expectCleanPage();
  }
  await page.getByRole('navigation').getByRole('button', { name: 'MCP' }).click();
  const remote = page.getByRole('article', { name: 'remote' });
  for (const name of ODD_NAMES) await expect(remote).toContainText(name);
  await remote.getByRole('button', { name: 'Show descriptions' }).click();
  await expect(remote).toContainText('Sends planted-header');
  await remote.getByRole('button', { name: 'Hide descriptions' }).click();
  await button(page, 'List tools of local').click();
  await expect(page.getByRole('dialog')).toContainText('Its arguments are hidden');
  await expectCleanPage();
  await page.keyboard.press('Escape');
  await page.getByRole('navigation').getByRole('button').first().click();
  await expect(page.locator('img')).toHaveCount(0);
  for (const [name, text] of Object.entries(files)) expect(home.read(name)).toBe(text);
  expect(readdirSync(home.path).filter((name) => !(name in files))).toEqual(['cache', 'cron', 'toolboard']);

  await checkbox(page, 'terminal toolset on Telegram').click();
  await checkbox(page, 'Block mcp-remote toolset everywhere').click();
  await expect(await review(page)).toContainText('enabled: false');
  await expectCleanPage();
  await save(page);

  const [{ id }] = (await page.evaluate(() => toolboard.board.history({}))).saves;
  const { entries } = await page.evaluate(() => toolboard.board.audit({ draft: [] }));
  const target = { kind: 'toolset', name: 'mcp-local' };
  const draft = [{ kind: 'everywhere', target, to: 'blocked' }];
  const subject = { kind: 'platform', name: 'cli' };
  const calls = Object.entries({
    load: [{}],
    audit: [{ draft, reread: true, withPaths: true }],
    wayIn: entries.map(({ key }) => ({ draft, key, power: 'shell' })),
    who: [{ platform: 'telegram', user: '1', chat: '1' }],
    routedChats: [{}],
    activity: [{ filter: {} }],
    openQuestions: [{}],
    questionArguments: [{ code: 'none' }],
    answerQuestion: [{ code: 'none', allows: false }],
    closeForOthers: entries.map(({ key }) => ({ draft, key, owners: ['1'] })),
    closeOpenWays: [{ draft }],
    forbidden: [{ powers: ['shell'], platforms: ['telegram'], settingsOnly: false }],
    knownPeople: [{ platform: 'telegram' }],
    sharing: [{ draft, platform: 'telegram', choices: { guests: {} }, firstList: 'family' }],
    otherProfiles: [{}],
    profilesStamp: [{}],
    reviewProfile: [{ profile: 'default', draft, isCopy: false, declinePlugin: false }],
    saveProfiles: [{ saves: [] }],
    platforms: [{}],
    usage: [{ days: 30 }],
    preview: [{ draft }],
    explain: ['mcp-local', 'mcp-remote', 'browser', 'homeassistant'].map((name) => ({
      draft,
      target: { ...target, name },
      column: 'cli',
    })),
    review: [{ draft, declinePlugin: false }],
    save: [{ draft, declinePlugin: false, ticket: 'stale' }],
    saveOutcome: [{ baseRevision: 'old', sent: 'other' }],
    capabilities: [{}],
    chooseCatalog: [{}],
    findings: [{ draft: [], withFixes: true }],
    history: [{}],
    savedChange: [{ id }],
    drift: [{}, { peek: true }],
    look: [{}],
    acceptDrift: [{}],
    leftUnread: [{}],
    lookUp: [{ names: ['local', 'remot'], as: 'any' }],
    misspelt: [{ names: ['remot'], as: 'toolset' }],
    cellsOf: [{ target }],
    toolNames: [{ columns: [] }],
    sessionColumn: [{ toolsets: ['all'] }],
    tally: [{ columns: ['cli'] }],
    pluginStatus: [{}],
    hermesStatus: [{}],
    compareRelease: [{ to: '0.23.0' }],
    askHermes: [{}],
    servers: [{ draft }],
    planListing: [{ server: 'local' }, { server: 'remote' }],
    listTools: [{ server: 'local', ticket: 'stale' }],
    openLaunch: [{ server: 'none' }],
    cancelListing: [{}],
    openDescriptions: [{ target: { ...target, name: 'browser' } }],
    toolsets: [{ draft }],
    toolset: [{ draft, name: 'browser', custom: false }],
    compare: [{ draft, left: subject, right: target }],
    tryCustom: [{ draft, name: 'mine', members: ['local'] }],
    bundleOf: [{ draft, column: 'cli' }],
    session: [{ draft, names: ['all'], role: 'ordinary', hasProfiles: false }],
    command: [{ draft, text: '/tools list', column: 'cli' }],
  });
  expect(calls.map(([call]) => call).toSorted()).toEqual(Object.keys(boardArguments).toSorted());
  const replies = () =>
    page.evaluate(async (all) => {
      const answers = [];
      for (const [call, each] of all) for (const argument of each) answers.push(await toolboard.board[call](argument));
      return JSON.stringify(answers);
    }, calls);
  expect(await replies()).not.toMatch(SECRET);
  expect(home.read('toolboard/seen.json')).not.toMatch(SECRET);

  home.write('config.yaml', BROKEN);
  await expect(page.getByRole('treegrid')).toBeHidden();
  await expectCleanPage();
  expect(await replies()).not.toMatch(SECRET);
  expect(log).not.toMatch(SECRET);
});

test('no secret reaches the command line’s output', async ({ scratch, home }) => {
  const output = async (line: string) => {
    const args = [join(CHECKOUT, 'bin/toolboard.js'), ...line.split(' ')];
    const { stdout, stderr } = await start(process.execPath, args, { env: isolatedEnv(scratch, home) }).ended;
    expect(stdout + stderr, line).toMatch(/\w/u);
    expect(stdout + stderr, line).not.toMatch(SECRET);
    return stdout;
  };
  await output('disable terminal remote --platform telegram');
  await output('disable local remote --everywhere');
  const { id } = JSON.parse(await output('history --json')).history[0];
  const lines = [
    'list',
    'list --json',
    'check',
    'audit',
    'audit --json',
    'who --platform telegram --user 1 --chat 1',
    'why local:query --platform cli',
    'why local:query --platform cli --json',
    'why browser --platform cli',
    'why homeassistant --platform cli --json',
  ];
  await Promise.all([...lines, `history ${id}`, `restore ${id} --dry-run`].map(output));
  home.write('config.yaml', BROKEN);
  await Promise.all(['list', 'check --json', 'audit'].map(output));
});
