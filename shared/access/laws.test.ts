import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mcpCache, pluginSource } from '../../electron/cli/testing/run';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../board';
import { lawRuns } from '../testing/law-runs';

const NAMES =
  'terminal file code_execution cronjob skills session_search browser kanban delegation web homeassistant ssh notes hermes-discord no_mcp';

const homes = fc.record({
  list: fc.subarray(NAMES.split(' '), { minLength: 1 }),
  hasAdmins: fc.boolean(),
  blocked: fc.subarray(['terminal', 'file', 'code_execution']),
  limits: fc.constantFrom(
    {},
    { disabled_toolsets: { discord: ['terminal'] } },
    { allowed_tools: { discord: ['cronjob', 'read_file', 'patch', 'mcp__notes__add'] } },
    { disabled_tools: { 'discord/groups': ['terminal'] } },
    { disabled_tools: { 'discord/others': ['patch'] }, owners: { discord: ['1'] } },
  ),
  pick: fc.nat(),
});

function boardFor({ list, hasAdmins, blocked, limits }) {
  const config = {
    toolsets: list.includes('kanban') ? ['kanban'] : [],
    platform_toolsets: { discord: list },
    agent: { disabled_toolsets: blocked },
    mcp_servers: { ssh: { url: 'http://127.0.0.1:9' }, notes: { url: 'http://127.0.0.1:9' } },
    plugins: { entries: { toolboard: { settings: limits } } },
    discord: hasAdmins ? { allow_admin_from: ['1'], group_allow_admin_from: ['1'] } : {},
  };
  const home = tempFolder({
    'config.yaml': `${Object.entries(config)
      .map(([key, value]) => `${key}: ${JSON.stringify(value)}`)
      .join('\n')}\n`,
    '.env': 'DISCORD_BOT_TOKEN=invented\nDISCORD_ALLOW_ALL_USERS=true\nHASS_TOKEN=invented\n',
    ...mcpCache({ notes: ['add', 'run_command'] }),
  });
  return createBoard(openHost({ home }, { pluginSource }));
}

const openWays = async (board) =>
  (await board.audit({ draft: [], reread: true })).entries.filter(
    ({ platform, who }) => platform === 'discord' && who === 'anyone',
  );
const powersOf = (entry) => entry.powers.map(({ power }) => power);

async function saved(board, intents) {
  const { draft } = await board.preview({ draft: intents });
  const { ticket, effects } = await board.review({ draft });
  expect(effects.flatMap(({ gained }) => gained)).toEqual([]);
  expect(await board.save({ draft, ticket })).toMatchObject({ kind: 'saved' });
}

const options = { seed: 14, numRuns: lawRuns(12) };

test('once a power’s fix is saved, no path to it remains and no power is new', { timeout: 300_000 }, () =>
  fc.assert(
    fc.asyncProperty(homes, async (setup) => {
      const board = boardFor(setup);
      const cells = (await openWays(board)).flatMap((entry) => powersOf(entry).map((power) => ({ entry, power })));
      fc.pre(cells.length > 0);
      const { entry, power } = cells[setup.pick % cells.length];
      await saved(board, (await board.wayIn({ draft: [], key: entry.key, power })).close.intents);
      const after = (await openWays(board)).find(({ key }) => key === entry.key);
      expect(powersOf(after).filter((each) => each === power || !powersOf(entry).includes(each))).toEqual([]);
    }),
    options,
  ),
);

test('the fixes of `open-to-anyone` leave strangers no power', { timeout: 300_000 }, () =>
  fc.assert(
    fc.asyncProperty(homes, async (setup) => {
      const board = boardFor(setup);
      const warning = async () =>
        (await board.findings({ draft: [], withFixes: true })).find(({ code }) => code === 'open-to-anyone');
      // Direct messages and groups may each have one.
      for (const _ of ['dm', 'groups']) {
        const found = await warning();
        if (found) await saved(board, found.fix.intents);
      }
      expect((await openWays(board)).flatMap(powersOf)).toEqual([]);
    }),
    { ...options, numRuns: options.numRuns / 2 },
  ),
);
