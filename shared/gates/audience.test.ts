import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { openHome } from '../home/home';
import { admissionBy } from './admission';
import { audienceOf } from './audience';
import { gatewaysOf } from './gateways';
import { peopleAlike } from './samples';

/** Each platform with its credentials, and ids that its gates compare in different ways. */
const PLATFORMS: [string, string, string[]][] = [
  ['telegram', 'TELEGRAM_BOT_TOKEN=invented', ['1', '2', '3', '4']],
  ['discord', 'DISCORD_BOT_TOKEN=invented', ['1', '<@1>', '2', '<@3>', '3']],
  ['dingtalk', 'DINGTALK_CLIENT_ID=a\nDINGTALK_CLIENT_SECRET=s', ['ann', 'Ann', 'bo', 'cy']],
  ['email', 'EMAIL_ADDRESS=a@x.org', ['ann@x.org', 'Ann@x.org', 'ann', 'noreply@x.org', 'bo@x.org']],
  ['whatsapp', 'WHATSAPP_ENABLED=1\nWHATSAPP_MODE=bot', ['+15', '15@s.whatsapp.net', '16', '17@lid']],
];

const homes = fc.constantFrom(...PLATFORMS).chain(([platform, keys, ids]) =>
  fc.array(fc.subarray(ids), { minLength: 5, maxLength: 5 }).map(([own, shared, from, users, paired]) => ({
    '.env': `${keys}\n${platform.toUpperCase()}_ALLOWED_USERS=${own.join()}\nGATEWAY_ALLOWED_USERS=${shared.join()}\n`,
    'config.yaml': JSON.stringify({ platforms: { [platform]: { extra: { allow_from: from, allowed_users: users } } } }),
    [`pairing/${platform}-approved.json`]: JSON.stringify(Object.fromEntries(paired.map((id) => [id, {}]))),
  })),
);

test('trying one of several people who are alike finds the same audience as trying each', async () => {
  let counted = 0;
  const law = fc.asyncProperty(homes, async (files) => {
    const profiles = await openHome(openHost({ home: tempFolder(files) }), {}).profiles();
    const [bot] = gatewaysOf(profiles).get(profiles[0].name).bots;
    const { people } = audienceOf(bot, 'dm', {});
    const isAdmitted = (user) =>
      admissionBy(bot, { platform: bot.platform, chatType: 'dm', chat: user, user, roles: [] }).passes !== false;
    for (const alike of peopleAlike(bot, bot.profile)) {
      expect(alike.map(isAdmitted)).toEqual(alike.map(() => people?.includes(alike[0]) ?? isAdmitted(alike[0])));
      if (alike.length > 1) counted++;
    }
  });
  await fc.assert(law, { seed: 21, numRuns: 60 });
  expect(counted).toBeGreaterThan(10);
});
