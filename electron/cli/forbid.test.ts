import { expect, test } from 'vitest';
import { homeWith } from './testing/run';
import { botFor, sharedBot, sharedConfig } from './testing/sharing';

const LIST = ['terminal', 'web', 'homeassistant'];
const SHARED = { owners: { telegram: ['7'] }, allowed_tools: { 'telegram/others': ['web_search'] } };
const IN_CI = 'audit --forbid shell,memory --platform telegram --settings-only';

test('it fails for a listed person, and passes for an owner and for this machine', async () => {
  const codeWith = async (settings, ids) =>
    (await sharedBot(LIST, settings, { env: botFor(ids) }).toolboard('audit --forbid shell')).code;
  expect([await codeWith({}, '7,8'), await codeWith(SHARED, '7,8'), await codeWith({}, '7')]).toEqual([1, 0, 0]);
});

test('in a clone, a named platform is judged in every profile', async () => {
  const clone = homeWith({
    'config.yaml': sharedConfig(LIST, SHARED),
    'profiles/work/config.yaml': sharedConfig(LIST, SHARED),
  });
  expect((await clone.toolboard(IN_CI)).code).toBe(0);
  expect((await clone.toolboard('audit --forbid shell --platform telegram')).code).toBe(1);

  clone.write({ 'profiles/work/config.yaml': sharedConfig(LIST, { owners: SHARED.owners }) });
  expect((await clone.toolboard(IN_CI)).code).toBe(1);
  expect(new Set((await clone.json(IN_CI)).forbidden.map(({ profile }) => profile))).toEqual(new Set(['work']));
});

test.for([
  [
    'a list of people',
    {
      people: { telegram: { kin: ['8'] } },
      allowed_tools: { ...SHARED.allowed_tools, 'telegram/people/kin': ['terminal'] },
    },
    'shell',
  ],
  ['a tool whose key the clone lacks', { allowed_tools: { 'telegram/others': ['ha_call_service'] } }, 'control'],
])('%s does not slip through', async ([, settings, power]) => {
  const { toolboard } = homeWith({ 'config.yaml': sharedConfig(LIST, { ...SHARED, ...settings }) });
  expect((await toolboard('audit --platform telegram --settings-only --forbid', power)).code).toBe(1);
});

test('a plugin that is not enabled does not count as loaded, and a broken profile fails', async () => {
  const disabled = homeWith({ 'config.yaml': sharedConfig(LIST, SHARED, { plugins: { enabled: [] } }) });
  expect((await disabled.toolboard(IN_CI)).code).toBe(1);
  const broken = homeWith({ 'config.yaml': sharedConfig(LIST, SHARED), 'profiles/work/config.yaml': 'a: [' });
  expect((await broken.toolboard(IN_CI)).code).toBe(1);
});

test.for([
  ['audit --forbid shell', 'nothing to judge'],
  ['audit --forbid shel', 'does not know "shel"'],
  ['audit --forbid shell --platform telgram', 'telegram'],
  ['audit --settings-only', 'need --forbid'],
])('`%s` exits 2', async ([line, reason]) => {
  const { toolboard } = homeWith({ 'config.yaml': '' });
  expect(await toolboard(line)).toMatchObject({ code: 2, stderr: expect.stringContaining(reason) });
});

test('Hermes’ admins on an open bot have a row of their own, and are judged unless they are owners', async () => {
  const more = { telegram: { allow_admin_from: ['7'], group_allow_admin_from: ['7'] } };
  const bot = sharedBot(['web'], {}, { more });
  const rows = (await bot.rows()).map(({ who, powers }) => [who, powers.includes('settings')]);
  expect(rows).toEqual([
    ['anyone', false],
    ['listed', true],
  ]);

  const codesOf = async ({ toolboard }) => [
    (await toolboard('audit --forbid settings')).code,
    (await toolboard('audit --forbid settings --platform telegram')).code,
  ];
  expect(await codesOf(bot)).toEqual([1, 1]);
  expect(await codesOf(sharedBot(['web'], { owners: { telegram: ['7'] } }, { more }))).toEqual([0, 0]);
  const inList = {
    owners: { telegram: ['1'] },
    people: { telegram: { kin: ['7'] } },
    allowed_commands: { 'telegram/people/kin': ['restart'] },
  };
  expect(await codesOf(sharedBot(['web'], inList, { more }))).toEqual([1, 1]);
});
