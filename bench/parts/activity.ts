import { withApp, type App } from '../app/launch';
import { openAccess, openActivity } from '../app/screens';
import { median, rounded, type Part } from '../figures';
import { stageWith, times } from '../homes';

const ROUNDS = 3;
const [PEOPLE, LISTS, FOLDERS, ENTRIES] = [200, 20, 50, 10_000];

const idOf = (person: number) => String(41_100_000 + person);
const columnOf = (list: number) => `telegram/people/list${list % LISTS}`;

function fullRecord(): string {
  const start = Date.now() - ENTRIES * 60_000;
  const lines = times(ENTRIES, (at) => {
    const [user, column] = [idOf(at % PEOPLE), columnOf(at)];
    const verdict = at % 3 ? { outcome: 'ran' } : { outcome: 'refused', limit: { kind: 'folders', column } };
    return JSON.stringify({
      format: 1,
      at: start + at * 60_000,
      chat: user,
      user,
      name: 'read_file',
      column,
      ...verdict,
    });
  });
  return `${lines.join('\n')}\n`;
}

function filesOfBusyBot(): Record<string, string> {
  const ids = times(PEOPLE, idOf);
  const perList = <Value>(entry: (list: number) => [string, Value]) => Object.fromEntries(times(LISTS, entry));
  const inList = <Item>(items: Item[], list: number) => items.filter((_, at) => at % LISTS === list);
  const folders = times(FOLDERS, (at) => `/srv/shared/${at}`);
  const settings = {
    owners: { telegram: ['1'] },
    people: { telegram: perList((list) => [`list${list}`, inList(ids, list)]) },
    allowed_tools: perList((list) => [columnOf(list), ['read_file', 'web_search']]),
    folders: perList((list) => [columnOf(list), { read: inList(folders, list), write: [] }]),
  };
  const chats = ids.map((id, at) => ({ id, name: `Person ${at}`, type: 'dm' }));
  return {
    'config.yaml': JSON.stringify({ plugins: { enabled: ['toolboard'], entries: { toolboard: { settings } } } }),
    '.env': `TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=1,${ids.join()}\n`,
    'channel_directory.json': JSON.stringify({ platforms: { telegram: chats } }),
    'toolboard/activity.jsonl': fullRecord(),
  };
}

async function firstOpening(app: App): Promise<number> {
  await openAccess(app);
  return openActivity(app);
}

/** Each round starts the app anew, so that the board has not read the record before. */
export const activity: Part = async (scratch) => {
  const stage = stageWith(scratch, filesOfBusyBot());
  const openings: number[] = [];
  for (let round = 0; round < ROUNDS; round++) openings.push(await withApp('toolboard', stage, firstOpening));
  const detail = `slowest ${rounded(Math.max(...openings))} ms`;
  return [{ measure: 'Opening Activity on a full record', value: median(openings), unit: 'ms', target: 100, detail }];
};
