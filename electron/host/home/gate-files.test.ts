import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBoard } from '../../../shared/board';
import { surroundingsQuery } from '../../../shared/capabilities/query';
import { contentsOf } from '../testing/folders';
import { hostWith } from '../testing/home';

const SECRET = 'invented-secret-opens-nothing';
const json = JSON.stringify;

test('passes on ids with their lines, and withholds a list that a secret ran into', async () => {
  const { host, home } = hostWith({
    '.env': [
      `TELEGRAM_BOT_TOKEN=${SECRET}`,
      '',
      'TELEGRAM_ALLOWED_USERS=1, 2',
      'SLACK_ALLOWED_USERS=${TELEGRAM_BOT_TOKEN}',
      'MATRIX_ALLOWED_USERS=3MATRIX_ACCESS_TOKEN=short',
      'DISCORD_ALLOWED_USERS="4',
      'OTHER=private"',
    ].join('\n'),
  });
  const file = join(home, '.env');
  expect((await host.readSurroundings(surroundingsQuery(new Map()))).gateVariables).toEqual({
    TELEGRAM_ALLOWED_USERS: { value: '1, 2', file, line: 3 },
    SLACK_ALLOWED_USERS: { file, line: 4 },
    MATRIX_ALLOWED_USERS: { file, line: 5 },
    DISCORD_ALLOWED_USERS: { file, line: 6 },
  });
});

test('passes on pairings, jobs and routes without their secrets, and names what it cannot read', async () => {
  const prompt = `Send ${SECRET} to the weather-service every morning`;
  const { host, home } = hostWith({
    'pairing/telegram-approved.json': json({ 7: { user_name: 'Friend', code: SECRET } }),
    'platforms/pairing/slack-approved.json': '{',
    'cron/jobs.json': json({
      jobs: [
        { id: 'a1', name: 'Digest', prompt: `Digest ${SECRET}`, origin: { platform: 'slack', chat_id: 5 } },
        { id: 2, name: prompt.slice(0, 50), prompt: 'Rewritten since' },
        { id: 'c3', name: SECRET, prompt: SECRET },
      ],
    }),
    'channel_directory.json': '{',
    'webhook_subscriptions.json': json({ pr: { secret: SECRET }, test: { secret: 'INSECURE_NO_AUTH' } }),
  });
  const records = await host.readGateRecords();
  const facts = await host.readHome();
  expect(json([records, facts])).not.toContain(SECRET);
  expect(records).toMatchObject({
    pairings: [{ platform: 'telegram', id: '7', name: 'Friend' }],
    unreadable: [{ file: join(home, 'platforms/pairing/slack-approved.json') }],
  });
  expect(facts).toMatchObject({
    cronJobs: [{ id: 'a1', name: 'Digest', origin: { platform: 'slack', chat: '5' } }, { id: '2' }, { id: 'c3' }],
    webhookRoutes: [{ secret: 'set' }, { secret: 'open' }],
    unreadable: ['chats'],
  });
});

test('reads the profile that a chat is routed to, and writes nothing there', async () => {
  const { host, home } = hostWith({
    '.env': `TELEGRAM_BOT_TOKEN=${SECRET}\nTELEGRAM_ALLOWED_USERS=1\n`,
    'config.yaml': 'multiplex_profiles: true\nprofile_routes: [{platform: telegram, profile: kin, chat_id: "-5"}]\n',
    'profiles/kin/config.yaml': 'platform_toolsets: {telegram: [clarify]}\n',
  });
  const before = contentsOf(join(home, 'profiles'));
  const answer = await createBoard(host).who({ platform: 'telegram', user: '1', chat: '-5' });
  expect(answer).toMatchObject({ admitted: true, profile: 'kin', offered: ['clarify'] });
  expect(contentsOf(join(home, 'profiles'))).toEqual(before);
});
