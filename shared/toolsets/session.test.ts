import fc from 'fast-check';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../board';
import { ROLES } from '../catalog/roles';
import { plainText } from '../messages/plain';
import { boardWith, INSTALL, textOf, toolsIn } from './testing/board';

const CONFIG = `
agent: { disabled_toolsets: [tts] }
custom_toolsets: { desk: [todo, notes] }
mcp_servers:
  notes: { command: x, tools: { exclude: [erase] } }
plugins: { entries: { toolboard: { settings: { disabled_tools: { cli: [patch] } } } } }
`;

function sessionIn(...home) {
  const ask = boardWith(...home);
  return (names, more = {}) => ask('session', { names, role: 'ordinary', hasProfiles: false, ...more });
}

const reasonFor = ({ out }, tool) =>
  out.flatMap(({ reason, tools }) => (toolsIn(tools).includes(tool) ? plainText(reason) : [])).join();

test.each([
  ['text_to_speech', 'ordinary', 'agent.disabled_toolsets'],
  ['patch', 'ordinary', 'plugin turns these off'],
  ['erase', 'ordinary', 'tool filter'],
  ['ha_get_state', 'ordinary', 'HASS_TOKEN'],
  ['kanban_show', 'ordinary', 'not opted into kanban'],
  ['kanban_list', 'worker', 'Only an orchestrator'],
  ['kanban_show', 'child', 'child never gets'],
])('under all, %s stays out of a session whose role is %s', async (tool, role, reason) => {
  expect(reasonFor(await sessionIn(CONFIG)(['all'], { role, draft: [INSTALL] }), tool)).toContain(reason);
});

test('kanban comes with the role, and a child never has it', async () => {
  const session = sessionIn('');
  const kanban = async (names, role) =>
    toolsIn((await session(names, { role })).gets).filter((tool) => tool.startsWith('kanban_')).length;
  expect(await Promise.all(ROLES.map((role) => kanban(['*'], role)))).toEqual([0, 12, 14, 0]);
  expect(await kanban(['web'], 'worker')).toBe(12);
  expect(textOf((await session(['web'], { role: 'orchestrator' })).notes)).toMatch(
    /not an orchestrator yet.*\n.*only if/,
  );
});

test('without the plugin, a custom toolset gives nothing and a denial does not hold', async () => {
  const session = await sessionIn(CONFIG)(['desk', 'file']);
  expect(reasonFor(session, 'todo')).toContain('without the Toolboard plugin');
  expect(textOf(session.notes)).toContain('not enforced: patch');
});

test('a name that gives nothing is explained', async () => {
  const { notes, lines } = await sessionIn('')(['termnal', 'read_file', 'hermes-irc', 'a,b']);
  expect(textOf(notes)).toMatch(/mean terminal\?\n.*mean file\?\n.*default.*\na,b is left out/);
  expect(lines.posix).toContain('hermes chat --toolsets termnal,read_file,hermes-irc');
});

test('the command names the profile wherever another could be the active one', async () => {
  const line = async (profile, hasProfiles) =>
    (await sessionIn('', { 'profiles/work/config.yaml': '' }, profile)([], { hasProfiles })).lines.posix;
  expect(await line('default', false)).toMatch(/hermes chat$/u);
  expect(await line('default', true)).toMatch(/hermes chat -p default$/u);
  expect(await line('work', false)).toMatch(/hermes chat -p work$/u);
});

test('the command sets HERMES_HOME unless Hermes would find the home without it', async () => {
  const user = tempFolder({ '.hermes/profiles/work/config.yaml': '', 'other/config.yaml': '' });
  const [usual, other] = [join(user, '.hermes'), join(user, 'other')];
  const lineFor = async (home, more = {}) => {
    const board = createBoard(openHost({ home }, { env: { HOME: user, USERPROFILE: user, ...more } }));
    return (await board.session({ draft: [], names: [], role: 'ordinary', hasProfiles: false })).lines.powershell;
  };
  expect(await lineFor(usual)).toBe('hermes chat');
  expect(await lineFor(join(usual, 'profiles', 'work'))).toBe('hermes chat -p work');
  expect(await lineFor(other, { HERMES_HOME: other })).toBe(`$env:HERMES_HOME = '${other}'; hermes chat`);
  expect(await lineFor(usual, { HERMES_HOME: other })).toBe(`$env:HERMES_HOME = '${usual}'; hermes chat`);
});

test('the command leaves out a profile whose folder’s name would steer the terminal', async () => {
  const home = join(tempFolder(), 'profiles', 'a\u202Eb');
  const question = { draft: [], names: [], role: 'ordinary', hasProfiles: true };
  const { lines, notes } = await createBoard(openHost({ home })).session(question);
  expect([lines.posix, textOf(notes)]).toEqual(['hermes chat', expect.stringContaining('another config')]);
});

test('each tool of the picked toolsets is either given or out for one reason', async () => {
  const ask = boardWith(CONFIG);
  const entries = (await ask('toolsets')).filter(({ kind }) => kind !== 'platform');
  const picks = fc.uniqueArray(fc.constantFrom(...entries), { minLength: 1, maxLength: 4 });
  const drafts = fc.constantFrom([], [INSTALL]);
  const property = fc.asyncProperty(picks, fc.constantFrom(...ROLES), drafts, async (picked, role, draft) => {
    const { gets, out } = await ask('session', { names: picked.map(({ name }) => name), role, draft });
    const told = [gets, ...out.map(({ tools }) => tools)].flatMap(toolsIn);
    expect(new Set(told).size).toBe(told.length);
    for (const { name, kind } of picked) {
      const { tools } = await ask('toolset', { name, custom: kind === 'custom' });
      expect(told).toEqual(expect.arrayContaining(toolsIn(tools)));
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 60 });
});
