// The board tells what the plugin will do, so the two must fit parts and combine limits alike.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnOfPerson } from '../config/people';
import { configOf, namesOf } from '../testing/cases';
import { evenly } from '../testing/laws';
import { approvalOn, commandsOn, foldersOf, hasGuests, limitsOn } from './limits';
import { rowTools } from './reach';
import { resolveCaller } from './resolve-column';
import { unionOf } from './tool-set';
import { lawRuns } from '../testing/law-runs';

const python = process.env.TOOLBOARD_PYTHON;
const script = fileURLToPath(new URL('../../plugin-tests/twin.py', import.meta.url));
const RUNS = lawRuns(150);

const PLATFORMS = ['discord', 'slack'];
const IDS = ['10', '20', 'D1'];
const USERS = ['1', '2', '3', '4'];
const CHAT_PARTS = [
  'groups',
  'others',
  'people/family',
  'people/friends',
  ...[...IDS, '10:20', '20:20'].map((id) => `chat/${id}`),
];
const TOOLS = ['terminal', 'browser_exec', 'read_file', 'web_search', 'todo', 'todo_list', 'mcp__docs__get', 'no_such'];
const ROWS = ['terminal', 'file', 'web', 'browser', 'mcp-docs'];

const some = (items) => fc.noBias(fc.subarray(items));
/** Now and then a value is absent or has the wrong shape. */
const mostly = (values) =>
  fc.noBias(fc.nat(59)).chain((roll) => (roll > 2 ? values : fc.constant([null, null, 'text'][roll])));
const perhaps = (values) => fc.option(values, { nil: undefined, freq: 4 });

function caseOn(platform) {
  const keys = evenly(
    'all',
    platform,
    ...CHAT_PARTS.map((part) => `${platform}/${part}`),
    'cron/job/a',
    'webhook/route/a',
  );
  const byColumn = (values) => fc.noBias(fc.dictionary(keys, mostly(values), { maxKeys: 3, noNullPrototype: true }));
  const folders = some(['/a', '/a/b', '~/c']);
  const settings = fc.record(
    {
      disabled_tools: byColumn(some(TOOLS)),
      disabled_toolsets: byColumn(some(ROWS)),
      kept_tools: byColumn(some(TOOLS)),
      allowed_tools: byColumn(some(TOOLS)),
      allowed_toolsets: byColumn(some(ROWS)),
      allowed_commands: byColumn(some(['model', 'usage', 'goal'])),
      folders: byColumn(fc.record({ read: folders, write: folders }, { requiredKeys: [] })),
      needs_approval: byColumn(some([...TOOLS, 'mcp-docs'])),
      owners: fc.record({ [platform]: some(['1', '2']) }),
      people: fc.record({
        [platform]: fc.record({ family: some(['2', '3']), friends: some(['3', 4]) }, { requiredKeys: [] }),
      }),
    },
    { requiredKeys: [] },
  );
  const inChat = fc.record({
    platform: fc.constant(platform),
    chatType: evenly('dm', 'dm', 'group', 'thread', undefined),
    chat: perhaps(evenly(...IDS)),
    thread: evenly(undefined, '20'),
    parentChat: evenly(undefined, '10'),
    user: perhaps(evenly(...USERS)),
    shared: evenly(false, false, false, true),
  });
  const run = evenly(
    ...[undefined, 'a', 'b'].flatMap((id) => [
      { platform: 'cron', job: id },
      { platform: 'webhook', route: id },
    ]),
  );
  return fc.record({ settings, callers: fc.tuple(...Array(10).fill(inChat), run, run) });
}

function configWith(settings) {
  const platform_toolsets = Object.fromEntries(
    [...PLATFORMS, 'cron', 'webhook'].map((key) => [key, [...ROWS, 'todo']]),
  );
  const plugins = { enabled: ['toolboard'], entries: { toolboard: { settings } } };
  const yaml = JSON.stringify({ platform_toolsets, mcp_servers: { docs: { url: 'u' } }, plugins });
  return configOf({ yaml, mcpTools: { docs: ['get', 'put'] }, pluginInstalled: true });
}

const bare = configWith({});
const selected = unionOf([...ROWS, 'todo'], (row) => rowTools(bare, row)) & bare.on('cron').selected;
const registered = Object.fromEntries(bare.inventory.toolsIn(selected).map(({ name, row }) => [name, row]));

/** An owner in a direct message is never a guest. Slack calls a message to several people direct too. */
const isOwnersOwnChat = ({ data }, { platform, chatType, chat, user, shared }) =>
  chatType === 'dm' &&
  !shared &&
  (platform !== 'slack' || chat === 'D1') &&
  columnOfPerson(data, platform, user ?? '') === platform;

function boardsAnswer(config, caller) {
  const resolution = resolveCaller(config, caller);
  const withheld = namesOf(config, selected & ~resolution.allowed).toSorted();
  if (resolution.denials.some(({ kind }) => kind === 'malformed')) return { withheld };
  const folders = limitsOn(config, resolution, 'folders').map(foldersOf);
  return {
    withheld,
    approval: namesOf(config, selected & approvalOn(config, resolution)).toSorted(),
    folders: new Set(folders.map(({ read, write }) => JSON.stringify([read.toSorted(), write.toSorted()]))),
    commands: commandsOn(config, resolution).toSorted(),
    isGuest: hasGuests(config, resolution) && !isOwnersOwnChat(config, caller),
  };
}

test('the board and the plugin agree on random settings and callers', ({ skip }) => {
  skip(!python, 'Set TOOLBOARD_PYTHON to a Python.');
  const cases = fc.sample(evenly(...PLATFORMS).chain(caseOn), { seed: 2027, numRuns: RUNS });
  const input = JSON.stringify({ registered, cases });
  const answers = JSON.parse(execFileSync(python, [script], { input, maxBuffer: 2 ** 28 }).toString());
  for (const [at, { settings, callers }] of cases.entries()) {
    const config = configWith(settings);
    for (const [index, caller] of callers.entries()) {
      const { folders, ...rest } = answers[at][index];
      const plugins = { ...rest, ...(folders && { folders: new Set(folders.map((each) => JSON.stringify(each))) }) };
      expect(boardsAnswer(config, caller), JSON.stringify({ settings, caller })).toEqual(plugins);
    }
  }
  const all = answers.flat();
  for (const key of ['approval', 'folders', 'commands'])
    expect(all.some((answer) => answer[key]?.length > 0)).toBe(true);
});

test('a Discord thread fits the part that is named after its channel and itself', () => {
  const config = configWith({ disabled_tools: { 'discord/chat/10:20': ['terminal'] } });
  const thread = { platform: 'discord', chatType: 'thread', chat: '20', thread: '20', parentChat: '10', user: '1' };
  expect(namesOf(config, resolveCaller(config, thread).allowed)).not.toContain('terminal');
});
