import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { assess } from '../../../shared/capabilities/assess';
import { platformsInUse } from '../../../shared/capabilities/platforms';
import { surroundingsQuery } from '../../../shared/capabilities/query';
import { EMPTY } from '../../../shared/config/data';
import { variableFlag } from '../../../shared/host/surroundings';
import { plainText } from '../../../shared/messages/plain';
import { openHost } from '../testing/hosts';
import { look, SECRET, type Setup } from './testing/look';
import { SETUPS } from './testing/setups';

const words = (text = '') => text.split(' ').filter(Boolean);

async function told(id: string, setup: Setup) {
  const { capability, home } = await look(setup);
  const { status, source, fix } = capability(id) ?? expect.unreachable();
  const worded = (message: typeof fix) => message && plainText(message).replaceAll(join(home, '/'), '');
  return { status, source: worded(source), fix: worded(fix) };
}

test.for(Object.entries(SETUPS))('%s', async ([, setup]) => {
  const { data, surroundings, capabilities, capability } = await look(setup);
  for (const status of ['ready', 'missing', 'unknown'] as const) {
    for (const id of words(setup[status])) expect(capability(id)?.status, id).toBe(status);
  }
  expect(platformsInUse(data, surroundings).toSorted()).toEqual(words(setup.platforms));

  expect(JSON.stringify([surroundings, capabilities])).not.toContain(SECRET);
  for (const { status, title, summary, badge, source, fix } of capabilities) {
    for (const message of [title, summary, badge, source]) expect(plainText(message)).toMatch(/^[^{<]+$/);
    if (status === 'missing') expect(fix && plainText(fix)).toMatch(/\.$/);
  }
});

describe('a credential that is not found', () => {
  test('is missing, with the places that were searched', async () => {
    expect(await told('xai', {})).toEqual({
      status: 'missing',
      source:
        'XAI_API_KEY is not set; looked in .env and Toolboard’s environment. No usable login for xai-oauth; looked in auth.json.',
      fix: 'Set XAI_API_KEY in .env, or run hermes auth add xai-oauth.',
    });
    expect((await told('discord', { set: 'DISCORD_BOT_TOKEN=' })).source).toBe('DISCORD_BOT_TOKEN is empty in .env.');
  });

  test.for([
    ['{bitwarden: {enabled: true}}', 'unknown'],
    ['{bitwarden: {enabled: false}}', 'missing'],
    ['{onepassword: {enabled: true, env: {HASS_TOKEN: "op://a/b/c"}}}', 'unknown'],
    ['{onepassword: {enabled: true, env: {OTHER: "op://a/b/c"}}}', 'missing'],
  ])('with secrets %s is %s', async ([secrets, status]) => {
    expect((await told('homeassistant', { config: `secrets: ${secrets}` })).status).toBe(status);
  });

  test('is unknown when .env is past the size limit', async () => {
    expect(await told('homeassistant', { files: { '.hermes/.env': '#'.repeat(2 ** 21 + 1) } })).toMatchObject({
      status: 'unknown',
      source: '.env is larger than 2 MiB, so it was not read.',
    });
  });

  test('puts a platform in use only if the config expects it', async () => {
    const { data, surroundings } = await look({
      config:
        'telegram: {enabled: true}\nsecrets: {bitwarden: {enabled: true}, onepassword: {enabled: true, env: {SLACK_BOT_TOKEN: a}}}',
    });
    expect(platformsInUse(data, surroundings)).toEqual(['telegram', 'slack']);
  });
});

test('a Nous login leaves unknown what a plan may cover', async () => {
  const { capability } = await look({ auth: { providers: { nous: { access_token: SECRET } } } });
  expect(['bfl', 'image_gen', 'video_gen'].map((id) => capability(id)?.status)).toEqual([
    'ready',
    'unknown',
    'unknown',
  ]);
});

test('packages are looked for in the installation', async () => {
  const files = Object.fromEntries(
    ['hermes_cli/__init__.py', 'venv/bin/python', 'venv/lib/python3.12/site-packages/lark_oapi/__init__.py'].map(
      (name) => [`.hermes/hermes-agent/${name}`, ''],
    ),
  );
  const statuses = async (setup: Setup) => {
    const { capability } = await look({ files, ...setup });
    return ['feishu', 'web', 'tts'].map((id) => capability(id)?.status);
  };
  expect(await statuses({})).toEqual(['ready', 'missing', 'unknown']);
  expect(await statuses({ config: 'security: {allow_lazy_installs: false}\nweb: {backend: exa}' })).toEqual([
    'ready',
    'ready',
    'missing',
  ]);
  expect(await statuses({ files: { ...files, '.hermes/hermes-agent/plugins/web/keyless_mcp.py': '' } })).toEqual([
    'ready',
    'ready',
    'unknown',
  ]);
});

test('scheduling is missing on ACP unless a session flag is set', async () => {
  expect((await look({})).capability('cronjob')).toMatchObject({
    tools: ['cronjob', 'cronjob_manage'],
    statusOn: { acp: 'missing' },
  });
  expect((await look({ set: 'HERMES_INTERACTIVE=1' })).capability('cronjob')?.statusOn).toBeUndefined();
});

test.for([
  ['XAI_API_KEY', 'web'],
  ['BROWSER_CDP_URL', 'browser'],
  ['HASS_TOKEN', 'homeassistant'],
] as const)('setting %s makes %s ready', async ([set, unlocked]) => {
  expect((await look({})).capability(unlocked)?.status).not.toBe('ready');
  expect((await look({ set })).capability(unlocked)?.status).toBe('ready');
});

test('a switch on an MCP server can come from a variable', async () => {
  const { surroundings } = await look({
    set: 'A=Yes B=0 C',
    config:
      'mcp_servers: {a: {enabled: "${A}", tools: {prompts: "${env:B}", resources: "${C}"}}, b: {enabled: "${D}"}}',
  });
  const texts = ['${A}', '${env:B}', '${C}', '${D}', ' OFF', '__proto__'];
  expect(texts.map((text) => variableFlag(surroundings, text))).toEqual([
    true,
    false,
    undefined,
    undefined,
    false,
    undefined,
  ]);
});

test('the files beside a lone config are not Hermes’', async () => {
  const { user, env } = await look({
    files: { 'lone/a.yaml': '', 'lone/.env': 'HASS_TOKEN=a', 'managed/.env': 'HASS_TOKEN=a' },
  });
  const host = openHost({ config: join(user, 'lone/a.yaml') }, { env: { ...env, XAI_API_KEY: SECRET } });
  const [xai, homeAssistant] = assess(EMPTY, await host.readSurroundings(surroundingsQuery(EMPTY)));
  expect([xai?.status, homeAssistant?.status]).toEqual(['ready', 'missing']);
});
