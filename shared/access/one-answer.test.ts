// `audit`, `who`, `check` and `why` are one answer.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pluginSource } from '../../electron/cli/testing/run';
import { sharedConfig } from '../../electron/cli/testing/sharing';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { pluginCopy, pluginOfVersion } from '../../electron/host/testing/plugin-copy';
import { createBoard } from '../board';
import { CELL } from '../contract/cells';
import { lawRuns } from '../testing/law-runs';

const TOOLS = ['terminal', 'read_file', 'memory', 'cronjob', 'todo'];
const KEYS = ['telegram', 'telegram/groups', 'telegram/others', 'telegram/people/kin', 'telegram/chat/-5'];
const byKey = (maxKeys) => fc.dictionary(fc.constantFrom(...KEYS), fc.subarray(TOOLS), { maxKeys });
const PLUGINS = { current: pluginCopy, old: () => pluginOfVersion('0.2.0'), missing: () => ({}) };

const homes = fc.record({
  list: fc.subarray(['terminal', 'file', 'memory', 'cronjob', 'todo'], { minLength: 1 }),
  admits: fc.constantFrom(
    'TELEGRAM_ALLOW_ALL_USERS=true',
    'TELEGRAM_ALLOW_ALL_USERS=true\nTELEGRAM_ALLOWED_USERS=7',
    'TELEGRAM_ALLOWED_USERS=7',
    'TELEGRAM_ALLOWED_USERS=7,8,9',
    'TELEGRAM_ALLOWED_USERS=7,8\nTELEGRAM_GROUP_ALLOWED_CHATS=-5',
    '',
  ),
  settings: fc.record({
    owners: fc.constantFrom({}, { telegram: ['7'] }),
    people: fc.constantFrom({}, { telegram: { kin: ['8'] } }),
    allowed_tools: byKey(2),
    disabled_tools: byKey(1),
    needs_approval: byKey(1),
  }),
  plugin: fc.constantFrom('current', 'current', 'current', 'old', 'missing'),
});

const SENDERS = ['7', '8', '9', '10'].flatMap((user) => [user, '-5', '-6'].map((chat) => ({ user, chat })));

/** The rows whose title says that they are about a sender. The key has what the title is made from. */
function rowsOf(entries, { user, chat }, { owners, people }) {
  const rows = entries.map((entry) => {
    const [, , , , id, chats, senders] = JSON.parse(entry.key);
    return { ...entry, id, chats, senders };
  });
  const kind = chat === user ? 'dm' : 'groups';
  const rowsAt = (id) => rows.filter((row) => row.id === id && [null, kind].includes(row.chats));
  const inChat = rowsAt(chat).length > 0 ? rowsAt(chat) : rowsAt(null);
  const isOwner = user === '7' && (owners.telegram || inChat.some(({ senders }) => senders === 'owners'));
  const senders = isOwner ? 'owners' : user === '8' && people.telegram ? 'people' : 'others';
  const own = (some) => some.filter((row) => [null, senders].includes(row.senders));
  // A list of people has no row for one chat if it has one for all of them.
  return senders === 'people' && own(inChat).length === 0 ? own(rowsAt(null)) : own(inChat);
}

const powersOf = ({ powers }) => powers.map(({ power }) => power);

async function expectOneAnswer({ list, admits, settings, plugin }) {
  const home = tempFolder({
    'config.yaml': sharedConfig(list, settings),
    '.env': `TELEGRAM_BOT_TOKEN=invented\n${admits}\n`,
    ...PLUGINS[plugin](),
  });
  const board = createBoard(openHost({ home }, { pluginSource }));
  const audit = await board.audit({ draft: [] });
  const entries = audit.entries.filter(({ platform }) => platform === 'telegram');

  const shown = new Map(entries.map(({ key }) => [key, new Set()]));
  for (const sender of SENDERS) {
    const who = await board.who({ platform: 'telegram', ...sender });
    if (!who.admitted) continue;
    const rows = rowsOf(entries, sender, settings);
    expect(rows, JSON.stringify(sender)).toHaveLength(1);
    expect(rows[0].who).not.toBe('nobody');
    expect(powersOf(rows[0]), JSON.stringify(sender)).toEqual(expect.arrayContaining(who.powers));
    for (const power of who.powers) shown.get(rows[0].key).add(power);

    // A direct message is in exactly one column, so `why` must agree with it tool by tool.
    if (sender.chat !== sender.user) continue;
    for (const name of TOOLS) {
      const { state } = await board.explain({ draft: [], column: rows[0].column, target: { kind: 'tool', name } });
      const isGiven = [CELL.on, CELL.unknown, CELL.unenforced].includes(state);
      expect([sender.user, name, isGiven]).toEqual([sender.user, name, who.offered.includes(name)]);
    }
  }
  // No row claims what none of its senders has.
  for (const entry of entries) expect(new Set(powersOf(entry)), entry.key).toEqual(shown.get(entry.key));

  const findings = await board.findings({ draft: [] });
  const count = (code) => findings.filter((finding) => finding.code === code).length;
  expect(count('open-to-anyone')).toBe(entries.filter(({ alarm }) => alarm === 'danger').length);
  const chosen = entries.filter(({ who, onlyOwners }) => ['group', 'listed'].includes(who) && !onlyOwners);
  if (admits) expect(count('shell-exposed') > 0).toBe(chosen.flatMap(powersOf).includes('shell'));

  const { failing } = await board.forbidden({ powers: ['shell'], platforms: [], settingsOnly: false });
  const withShell = entries.filter((entry) => !entry.onlyOwners && powersOf(entry).includes('shell'));
  expect(failing.map(({ key }) => key)).toEqual(withShell.map(({ key }) => key));
  expect(audit.openWays).toBe(audit.entries.filter(({ alarm }) => alarm).length);
  expect(new Set(entries.map(({ title }) => JSON.stringify(title))).size).toBe(entries.length);
}

test('each sender has one row, which `who`, `why`, `check` and `--forbid` agree with', { timeout: 300_000 }, () =>
  fc.assert(fc.asyncProperty(homes, expectOneAnswer), {
    seed: 21,
    numRuns: lawRuns(20),
    endOnFailure: true,
  }),
);
