// A home whose Telegram bot is used by Ana, who owns it, her family and two more people.

export const [ANA, BRUNO, CLARA, DAVI, EVA] = ['41100001', '41100002', '41100003', '41100004', '41100005'];
export const FAMILY_CHAT = '-1004110000001';
export const FAMILY = 'telegram/people/family';
export const OTHERS = 'telegram/others';
export const WEB = ['web_extract', 'web_search'];

const NAMES = { [ANA]: 'Ana', [BRUNO]: 'Bruno', [CLARA]: 'Clara', [DAVI]: 'Davi' };

export const FAMILY_FILES = {
  '.env': `TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=${[ANA, BRUNO, CLARA, DAVI, EVA].join()}
HASS_TOKEN=invented\nTAVILY_API_KEY=invented\n`,
  'channel_directory.json': JSON.stringify({
    platforms: {
      telegram: [
        ...Object.entries(NAMES).map(([id, name]) => ({ id, name, type: 'dm' })),
        { id: FAMILY_CHAT, name: 'Family chat', type: 'group' },
      ],
    },
  }),
};

export const FAMILY_SETTINGS = {
  owners: { telegram: [ANA] },
  people: { telegram: { family: [BRUNO, CLARA] } },
  allowed_tools: { [OTHERS]: WEB, [FAMILY]: ['cronjob', 'ha_call_service', 'read_file', 'search_files', ...WEB] },
  needs_approval: { [FAMILY]: ['ha_call_service'] },
  folders: { [FAMILY]: { read: ['~/Recipes'], write: [] } },
};

/** JSON is YAML too. */
export const configWith = (settings: object, rest: object = {}): string =>
  JSON.stringify({ ...rest, plugins: { enabled: ['toolboard'], entries: { toolboard: { settings } } } }, undefined, 2);

const callBy = (fields: object) => ({
  format: 1,
  at: Date.now(),
  column: FAMILY,
  chat: FAMILY_CHAT,
  user: BRUNO,
  ...fields,
});

/** `activity.jsonl` as the plugin writes it, oldest first. */
export const recordOf = (...calls: object[]): string =>
  calls.map((call) => `${JSON.stringify(callBy({ name: 'web_search', outcome: 'ran', ...call }))}\n`).join('');

export const CALL_HASH = 'ab'.repeat(32);

export const questionFile = (code: string, fields: object = {}): Record<string, string> => ({
  [`toolboard/questions/${code}.json`]: JSON.stringify(
    callBy({
      code,
      call: CALL_HASH,
      platform: 'telegram',
      thread: '',
      name: 'ha_call_service',
      arguments: { domain: 'lock', service: 'unlock', entity_id: 'lock.front_door' },
      ...fields,
    }),
  ),
});
