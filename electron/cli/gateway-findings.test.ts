import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

const CODES = ['allow-list-ignored', 'gateway-setting-ignored', 'variable-not-filled', 'start-refused', 'dead-key'];
const KEY = '0123456789abcdef0123456789abcdef';
const TELEGRAM = 'TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=7\n';
const DISCORD = 'DISCORD_BOT_TOKEN=invented\n';
const WHATSAPP = 'WHATSAPP_ENABLED=true\nWHATSAPP_MODE=bot\nWHATSAPP_ALLOWED_USERS=15550101\n';
const WECOM = 'WECOM_BOT_ID=invented\nWECOM_SECRET=invented\n';
const FEISHU = 'FEISHU_APP_ID=invented\nFEISHU_APP_SECRET=invented\n';
const LINE = 'LINE_CHANNEL_ACCESS_TOKEN=invented\nLINE_CHANNEL_SECRET=invented\n';
const EMAIL = 'EMAIL_ADDRESS=a@example.org\nEMAIL_PASSWORD=invented\nEMAIL_IMAP_HOST=h\nEMAIL_SMTP_HOST=h\n';
const webhook = (extra) => `platforms: {webhook: {enabled: true, extra: ${extra}}}`;

async function findingsIn(config, env, files = {}) {
  const { findings } = await homeWith({ 'config.yaml': `${config}\n`, '.env': env, ...files }).json('check');
  expect(JSON.stringify(findings)).not.toContain(KEY);
  return findings.filter(({ code }) => CODES.includes(code));
}

/** By code: a config, a `.env`, and what the one finding must name. */
const MISTAKES = {
  'gateway-setting-ignored': [
    ['allow_all_users: true', TELEGRAM, 'GATEWAY_ALLOW_ALL_USERS'],
    ['telegram: {allow_all_users: true}', TELEGRAM, 'TELEGRAM_ALLOW_ALL_USERS'],
    ['telegram: {group_policy: disabled}', TELEGRAM, 'telegram.group_policy'],
    ['feishu: {group_policy: open}', FEISHU, 'FEISHU_GROUP_POLICY'],
    ['gateway: {allow_admin_from: [7]}', TELEGRAM, 'gateway.allow_admin_from'],
    ['telegram: {extra: {allow_admin_from: [7]}}', TELEGRAM, 'telegram.allow_admin_from'],
    ['telegram: {token: invented}', '', 'TELEGRAM_BOT_TOKEN'],
    ['platforms: {webhook: {enabled: true, routes: {a: {secret: s}}}}', '', 'extra.routes'],
    [webhook('{}'), 'WEBHOOK_ENABLED=false', 'WEBHOOK_ENABLED'],
    ['platforms: {webhook: {enabled: false}}', 'WEBHOOK_ENABLED=true', 'platforms.webhook.enabled'],
    ['platforms: {email: {enabled: false}}', EMAIL, 'EMAIL_ADDRESS'],
    ['', `${TELEGRAM}TELEGRAM_ENABLED=0`, 'TELEGRAM_ENABLED'],
    ['', `${DISCORD}DISCORD_ALLOW_ALL_USERS=on`, 'DISCORD_ALLOW_ALL_USERS'],
    ['', `${WECOM}WECOM_GROUP_POLICY=closed`, 'WECOM_GROUP_POLICY'],
  ],
  'allow-list-ignored': [
    ['gateway: {allowed_users: [8]}', TELEGRAM, 'GATEWAY_ALLOWED_USERS'],
    ['telegram: {allowed_users: [8]}', TELEGRAM, 'TELEGRAM_ALLOWED_USERS'],
    ['discord: {allow_from: [8]}', `${DISCORD}DISCORD_ALLOWED_USERS=7`, 'goes by DISCORD_ALLOWED_USERS'],
    ['line: {allowed_groups: [Cteam]}', LINE, 'LINE_ALLOWED_GROUPS'],
    ['', `${WECOM}WECOM_GROUP_POLICY=allowlist\nWECOM_GROUP_ALLOWED_USERS=g`, 'wecom.group_allow_from'],
    ['', `${DISCORD}DISCORD_ALLOWED_CHATS=5`, 'allowed_channels'],
    ['whatsapp: {group_allow_from: [1@g.us]}', WHATSAPP, 'group_policy: allowlist'],
    ['discord: {group_allow_admin_from: "${OWNER}"}', DISCORD, 'group_allow_admin_from'],
    [`discord: {allowed_channels: '["5", "6"]'}`, DISCORD, 'allowed_channels'],
    ['', 'TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=[7,8]', 'TELEGRAM_ALLOWED_USERS'],
    ['platforms: {line: {extra: {allowed_groups: Cteam}}}', LINE, 'allowed_groups'],
    ['', `${EMAIL}EMAIL_ALLOWED_USERS=*`, 'EMAIL_ALLOWED_USERS'],
    ['', `${EMAIL}EMAIL_ALLOWED_USERS=ann@example.org,no-reply@example.org`, 'automated'],
    ['', `${LINE}GATEWAY_ALLOWED_USERS=Uann`, 'LINE_ALLOWED_USERS'],
    ['', `${DISCORD}GATEWAY_ALLOWED_USERS=411000000000000001`, 'DISCORD_ALLOWED_USERS'],
  ],
  'variable-not-filled': [
    [webhook('{secret: "${HOOK}", routes: {a: {prompt: "${x}"}}}'), `HOOK=${KEY}`, 'anyone who has seen'],
    [webhook('{routes: {a: {secret: "${WEBHOOK_SECRET}"}}}'), `WEBHOOK_ENABLED=1\nWEBHOOK_SECRET=${KEY}`, 'secret'],
    ['platforms: {api_server: {enabled: true, key: "${MY_OWN_SERVER_KEY}"}}', '', 'anyone who has seen'],
    ['platforms: {telegram: {enabled: true, token: "${BOT}"}}', `BOT=${KEY}`, 'platforms.telegram.token'],
    ['whatsapp: {dm_policy: "${POLICY}"}', WHATSAPP, 'whatsapp.dm_policy'],
  ],
  'start-refused': [
    ['platforms: {api_server: {enabled: true, extra: {key: letmein}}}', '', 'API_SERVER_KEY'],
    ['', 'API_SERVER_ENABLED=true', 'API_SERVER_KEY'],
    ['', `${WECOM}WECOM_DM_POLICY=open`, 'dm_policy'],
    ['', 'TELEGRAM_BOT_TOKEN=changeme', 'TELEGRAM_BOT_TOKEN'],
    ['yuanbao: {group_allow_from: [g]}', 'YUANBAO_APP_ID=a\nYUANBAO_APP_SECRET=s', 'yuanbao.group_allow_from'],
    ['', 'SLACK_BOT_TOKEN=invented', 'SLACK_APP_TOKEN'],
    [webhook('{routes: {a: {prompt: p}}}'), '', 'secret'],
    [webhook('{routes: {a: {secret: INSECURE_NO_AUTH}}}'), '', 'INSECURE_NO_AUTH'],
    [webhook('{routes: {a: {secret: s, deliver_only: true}}}'), '', 'deliver_only'],
  ],
  'dead-key': [
    ['discord: {channel_overrides: {"5": {toolsets: [web]}, "6": {toolsets: []}}}', DISCORD, 'toolsets'],
    ['telegram: {extra: {group_topics: [{topics: [{disabled_tools: [terminal]}]}]}}', TELEGRAM, 'disabled_tools'],
  ],
};

test.for(Object.entries(MISTAKES).flatMap(([code, rows]) => rows.map((row) => [code, ...row])))(
  '%s: %j with %j',
  async ([code, config, env, named]) => {
    expect(await findingsIn(config, env)).toMatchObject([{ code, message: expect.stringContaining(named) }]);
  },
);

test.for([
  ['telegram: {allow_from: [7], allowed_chats: "", dm_policy: allowlist, allow_all_users: false}', TELEGRAM],
  ['platforms: {telegram: {token: "${TELEGRAM_BOT_TOKEN}", extra: {allow_admin_from: [7]}}}', TELEGRAM],
  ['TELEGRAM_ALLOWED_USERS: ${OWNER}', 'TELEGRAM_BOT_TOKEN=invented\nOWNER=7'],
  [webhook('{secret: "${WEBHOOK_SECRET}", routes: {a: {prompt: p}}}'), `WEBHOOK_ENABLED=1\nWEBHOOK_SECRET=${KEY}`],
  ['platforms: {api_server: {enabled: true, key: "${API_SERVER_KEY}"}}', `API_SERVER_KEY=${KEY}`],
  ['platforms: {api_server: {enabled: false}}', `API_SERVER_ENABLED=false\nAPI_SERVER_KEY=${KEY}`],
  ['whatsapp: {group_policy: allowlist, group_allow_from: [1@g.us]}', `${WHATSAPP}WHATSAPP_GROUP_ALLOWED_USERS=1@g.us`],
  ['', `${EMAIL}${TELEGRAM}EMAIL_ALLOWED_USERS=ann@example.org\nGATEWAY_ALLOWED_USERS=7`],
  ['_config_version: 50\ngateway: {allow_all_users: true}', 'TELEGRAM_BOT_TOKEN=invented'],
  ['_config_version: 50', 'TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=["7", "8"]'],
])('nothing is wrong with %j and %j', async ([config, env]) => {
  expect(await findingsIn(config, env)).toEqual([]);
});

test('a pairing on email, which the adapter never reads, is a finding', async () => {
  const files = { 'pairing/email-approved.json': '{"ann@example.org": {}}' };
  expect(await findingsIn('', EMAIL, files)).toMatchObject([
    { file: expect.stringContaining('email-approved.json'), message: expect.stringContaining('EMAIL_ALLOWED_USERS') },
  ]);
});

test('a subscription’s secret is not filled in either', async () => {
  const files = { 'webhook_subscriptions.json': '{"ci": {"secret": "${HOOK}"}}' };
  expect(await findingsIn('', 'WEBHOOK_ENABLED=true', files)).toMatchObject([{ code: 'variable-not-filled' }]);
});

test('a variable that eight servers lack is one finding', async () => {
  const servers = Array.from({ length: 8 }, (_, at) => `  s${at}: {url: "https://example.org/\${NEEDED}"}\n`);
  const { findings } = await homeWith({ 'config.yaml': `mcp_servers:\n${servers.join('')}` }).json('check');
  expect(findings.filter(({ code }) => code === 'server-variable-unset')).toMatchObject([
    { line: 2, message: expect.stringMatching(/server s0 needs NEEDED.*also needed by s1/u) },
  ]);
});

test('a job that only runs a script gets no finding about its toolsets', async () => {
  const job = { no_agent: true, script: 'report.sh' };
  const jobs = [
    { ...job, id: 'a', enabled_toolsets: ['termnal', 'terminal'] },
    { ...job, id: 'b', enabled_toolsets: [] },
  ];
  const home = homeWith({
    'config.yaml': 'platform_toolsets: {cron: [web]}',
    'cron/jobs.json': JSON.stringify({ jobs }),
  });
  expect((await home.json('check')).findings).toEqual([]);
});
