import { expect, test } from 'vitest';
import { homeWith } from '../../electron/host/servers/testing/home';
import { plainText } from '../messages/plain';

const tools = Object.entries({ read: true, peek: true, send: false, wipe: false }).map(([name, readOnlyHint]) => ({
  name,
  annotations: { readOnlyHint },
}));
const utility_tools = [{ schema: { name: 'mcp__s__get_prompt' } }];
const files = { 'cache/mcp_schema_cache.json': JSON.stringify({ s: { tools, utility_tools } }) };

async function choosing(entry, modes) {
  const { board, view } = homeWith({ command: 'serve', ...entry }, files);
  let draft = [];
  for (const mode of modes) {
    const { to, none } = (await view(draft)).modes;
    ({ draft } = await board.preview({ draft: [...draft, ...(to[mode] ?? none)] }));
  }
  const server = await view(draft);
  const { badges } = await board.preview({ draft });
  return {
    draft,
    mode: server.modes.current,
    on: server.tools.flatMap(({ label, on }) => (on ? label : [])).join(' '),
    badge: badges.flatMap(({ label }) => (label.id.startsWith('servers.') ? plainText(label) : [])).join(),
    notes: (await board.review({ draft, declinePlugin: false })).notes.map(({ message }) => plainText(message)).join(),
  };
}

test.for([
  [{}, ['read-only'], 'read-only', 'read peek get_prompt', 'read-only'],
  [{ tools: { exclude: ['wipe'] } }, ['ask'], 'ask', 'read peek send get_prompt', 'asks before writes'],
  [{ tools: { include: ['read'] } }, ['ask'], 'ask', 'read peek send wipe get_prompt', 'asks before writes'],
  [
    { tools: { include: ['read'], exclude: ['p*'] }, trust: 'untrusted' },
    ['all'],
    'all',
    'read send wipe get_prompt',
    '',
  ],
  [{ tools: { exclude: ['send', 'wipe'] } }, [], 'all', 'read peek get_prompt', ''],
  [{ tools: { include: ['r*'] } }, [], 'all', 'read get_prompt', ''],
  [{ trust: 'Ask' }, [], 'ask', 'read peek send wipe get_prompt', 'asks before writes'],
  [{ trust: ' Full' }, [], 'all', 'read peek send wipe get_prompt', ''],
  [{}, ['none'], 'read-only', '', ''],
])('%j after %j is %s', async ([entry, modes, mode, on, badge]) => {
  expect(await choosing(entry, modes)).toMatchObject({ mode, on, badge });
});

test.for([
  [{ tools: { exclude: ['wipe'] } }, ['read-only', 'ask', 'all']],
  [{ tools: { exclude: ['w*', 'read', 'peek'] } }, ['read-only', 'all']],
  [{ tools: { include: ['read', 'send'] } }, ['read-only', 'all']],
  [{ tools: { include: ['read'] } }, ['all', 'read-only']],
  [{ trust: 'untrusted' }, ['all', 'ask']],
])('going back to the mode of %j by %j leaves no draft', async ([entry, modes]) => {
  expect((await choosing(entry, modes)).draft).toEqual([]);
});

test('asking points to the owner’s approval on each chat platform that lacks it', async () => {
  const bot = { ...files, '.env': 'TELEGRAM_BOT_TOKEN=1:invented\n' };
  const { view } = homeWith({ command: 'serve', trust: 'untrusted' }, bot);
  expect((await view()).selfApprovedOn).toEqual(['telegram']);
  const approval = { kind: 'approval', target: { kind: 'toolset', name: 'mcp-s' }, columns: ['telegram'] };
  expect((await view([approval])).selfApprovedOn).toEqual([]);
});

test('the review says who answers, and that later tools come in', async () => {
  const { notes } = await choosing({ tools: { include: ['read'] } }, ['ask']);
  expect(notes).toContain('the caller too');
  expect(notes).toContain('any that it adds later');
});
