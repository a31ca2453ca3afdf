// A club's home, which uses every way of sharing a bot: lists of people, folders, approval, chats with limits of their
// own, cron jobs, a record of activity and several profiles. It comes in two sizes, one ten times the other.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeHome, type Files } from '../e2e/support/sandbox';
import { questionFile, recordOf } from '../shared/activity/testing/family';
import { createStage, times, type Size, type Stage } from './homes';

export interface ClubSize extends Size {
  /** What the small club's counts are multiplied by. */
  readonly factor: number;
  readonly profiles: number;
}

const clubOf = (name: string, factor: number): ClubSize => ({
  name,
  factor,
  profiles: 3 * factor,
  lines: 700,
  servers: 3 * factor,
  mcpTools: 60 * factor,
  columns: 8,
});

export const SMALL_CLUB = clubOf('small club', 1);
export const LARGE_CLUB = clubOf('large club', 10);

/** The code of a call that waits for an owner's answer. */
export const WAITING_CODE = 'abc234';
const OWNER = '41000000';

function membersOf({ factor }: ClubSize) {
  const people = times(30 * factor, (at) => String(41_100_000 + at));
  const lists = times(2 * factor, (at) => ({
    name: `list${at}`,
    column: `telegram/people/list${at}`,
    ids: people.slice(10 * at, 10 * at + 10),
  }));
  return { people, lists, chats: times(5 * factor, (at) => String(-1_004_110_000_000 - at)) };
}

function settingsOf(size: ClubSize) {
  const { lists, chats } = membersOf(size);
  const perList = (value: (at: number) => unknown) =>
    Object.fromEntries(lists.map(({ column }, at) => [column, value(at)]));
  const tools = ['web_search', 'read_file', 'search_files', 'cronjob'];
  return {
    owners: { telegram: [OWNER] },
    people: { telegram: Object.fromEntries(lists.map(({ name, ids }) => [name, ids])) },
    allowed_tools: {
      'telegram/others': ['web_search'],
      ...perList((at) => [...tools, `mcp__service_${at}__get_page`]),
    },
    needs_approval: perList(() => ['cronjob']),
    folders: perList((at) => ({ read: [`/srv/club/${at}`, '/srv/club/all'], write: [] })),
    disabled_toolsets: Object.fromEntries(
      chats.map((chat, at) => [`telegram/chat/${chat}`, [at % 2 ? 'file' : `mcp-service_${at % size.servers}`]]),
    ),
  };
}

function recordsOf(size: ClubSize): Files {
  const { people, lists, chats } = membersOf(size);
  const calls = times(1000 * size.factor, (at) => {
    const { column, ids } = lists[at % lists.length]!;
    const verdict = at % 3 ? {} : { outcome: 'refused', limit: { kind: 'folders', column } };
    const [user, chat] = [ids[at % ids.length], chats[at % chats.length]];
    return { at: Date.now() - at * 60_000, name: 'read_file', column, user, chat, ...verdict };
  });
  const directory = [
    ...people.map((id, at) => ({ id, name: `Person ${at}`, type: 'dm' })),
    ...chats.map((id, at) => ({ id, name: `Group ${at}`, type: 'group' })),
  ];
  const jobs = times(3 * size.factor, (at) => ({
    id: `job${at}`,
    enabled_toolsets: ['web', 'file'],
    origin: { platform: 'telegram', chat_id: chats[at], user_id: people[at] },
  }));
  return {
    'channel_directory.json': JSON.stringify({ platforms: { telegram: directory } }),
    'cron/jobs.json': JSON.stringify({ jobs }),
    'toolboard/activity.jsonl': recordOf(...calls.toReversed()),
    ...questionFile(WAITING_CODE, { name: 'cronjob', column: lists[0]!.column, user: people[0] }),
  };
}

/** Each of the other profiles has a bot of its own, which is open to everyone. */
const otherProfilesOf = ({ profiles }: ClubSize): Files =>
  Object.fromEntries(
    times(profiles - 1, (at) => [
      [`profiles/team${at}/config.yaml`, 'platform_toolsets:\n  telegram: [web, file, terminal]\n'],
      [`profiles/team${at}/.env`, `TELEGRAM_BOT_TOKEN=${at}:invented\nTELEGRAM_ALLOW_ALL_USERS=true\n`],
    ]).flat(),
  );

export function clubStage(scratch: string, size: ClubSize): Stage {
  const stage = createStage(scratch, size, settingsOf(size));
  const home = join(stage.folder, 'hermes');
  appendFileSync(join(home, '.env'), `TELEGRAM_ALLOWED_USERS=${[OWNER, ...membersOf(size).people].join()}\n`);
  makeHome(home, { ...recordsOf(size), ...otherProfilesOf(size) });
  return stage;
}
