import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createBoard } from '../../shared/board';
import { off } from '../../shared/testing/planning';
import { contentsOf } from '../host/testing/folders';
import { openHost } from '../host/testing/hosts';
import { homeWith } from './testing/run';

const CONFIG = 'platform_toolsets:\n  telegram: [web, file]\n  discord: [web, file]\n';

async function afterSave(command, yaml = CONFIG) {
  const mine = homeWith({ 'config.yaml': yaml });
  expect((await mine.toolboard(command)).code).toBe(0);
  return {
    ...mine,
    edit: (from, to) => mine.write({ 'config.yaml': mine.config().replace(from, to) }),
    drift: async () => (await mine.json('history')).drift?.effects,
  };
}

async function withShellFromOutside() {
  const mine = await afterSave('enable todo --platform telegram');
  mine.edit('discord: [web, file]', 'discord: [web, file, terminal]');
  return mine;
}
const SHELL = [{ surfaces: ['discord'], gained: ['process', 'terminal'], lost: [] }];

test('a save on the same platform does not accept an outside change, and putting it back keeps the save', async () => {
  const { toolboard, drift, config } = await withShellFromOutside();
  await toolboard('disable file --platform discord');
  expect(await drift()).toMatchObject(SHELL);
  await toolboard('restore last-seen');
  expect(config()).toContain('discord: [web]');
  expect(await drift()).toBeUndefined();
});

test('history --keep accepts it, and leaves the config alone', async () => {
  const { toolboard, json, drift, home, config } = await withShellFromOutside();
  const [files, text] = [contentsOf(home), config()];
  expect(await json('history --keep --dry-run')).toMatchObject({ status: 'dry-run', effects: SHELL });
  expect(contentsOf(home)).toEqual(files);
  expect((await toolboard('history --keep')).stdout).toMatch(/gains terminal \(Run commands\)\nKept\./u);
  expect([await drift(), config()]).toEqual([undefined, text]);
  expect(await json('history --keep')).toEqual({ status: 'unchanged', effects: [] });
  expect([(await toolboard('history x --keep')).code, (await toolboard('history --dry-run')).code]).toEqual([2, 2]);
});

test.each(['list', 'check'])('%s mentions what widened a platform, and exits as without it', async (command) => {
  const { toolboard, json, edit } = await withShellFromOutside();
  edit('web, file, todo', 'web');
  expect(await toolboard(command)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(
      /Changed outside Toolboard.*\n {2}discord gained terminal \(Run commands\)\nTo revert/u,
    ),
  });
  expect((await json(command)).drift.effects).toMatchObject(SHELL);
  expect((await json('list --platform telegram')).drift).toBeUndefined();
  edit(', terminal', '');
  expect((await json(command)).drift).toBeUndefined();
});

test('a deleted server that widens a list is drift, and is put back without the server', async () => {
  const yaml = `${CONFIG}mcp_servers:\n  mail: {command: x}\n  docs: {command: x}\n`;
  const { toolboard, edit, drift, on, config } = await afterSave('disable mail --platform discord', yaml);
  edit('  docs: {command: x}\n', '');
  await toolboard('enable todo --platform discord');
  expect(await drift()).toMatchObject([{ surfaces: ['discord'], gained: ['mcp-mail:*'], lost: [] }]);
  await toolboard('restore last-seen');
  expect((await on('discord')).unknown).not.toContain('mcp-mail');
  expect((await on('discord')).allowed).toContain('todo');
  expect(config()).not.toContain('docs:');
  expect(await drift()).toBeUndefined();
});

describe('the plugin', () => {
  const denying = () => afterSave('disable write_file --platform discord --install-plugin');

  test('is drift once deleted, and putting that back offers it', async () => {
    const { toolboard, home, drift, config } = await denying();
    rmSync(join(home, 'plugins'), { recursive: true });
    await toolboard('enable todo --platform telegram');
    expect(await drift()).toMatchObject([{ surfaces: ['discord'], gained: ['write_file'] }]);
    expect(await toolboard('restore last-seen')).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('--install-plugin'),
    });
    const text = config();
    await toolboard('restore last-seen --install-plugin');
    expect([await drift(), config()]).toEqual([undefined, text]);
  });

  test('is no drift once the user removes it, and a restore that needs it offers it', async () => {
    const { toolboard, json, home, drift, on, config } = await denying();
    const text = config();
    await toolboard('plugin remove');
    expect(await drift()).toBeUndefined();
    const [{ id }] = (await json('history')).history;
    expect((await json(`restore ${id}`)).error.code).toBe('needs-plugin');
    await toolboard(`restore ${id} --no-plugin`);
    expect([config(), existsSync(join(home, 'plugins/toolboard')), await drift()]).toEqual([text, false, undefined]);
    await toolboard(`restore ${id} --install-plugin`);
    expect((await on('discord')).allowed).not.toContain('write_file');
    rmSync(join(home, 'plugins'), { recursive: true });
    expect(await drift()).toMatchObject([{ gained: ['write_file'] }]);
  });

  test('is offered, but not insisted on, by a restore of other settings', async () => {
    const { toolboard, json, home, config } = await denying();
    const text = config();
    await toolboard('enable todo --platform telegram');
    rmSync(join(home, 'plugins'), { recursive: true });
    expect(await toolboard(`restore ${(await json('history')).history[0].id}`)).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('--install-plugin'),
    });
    expect([config(), existsSync(join(home, 'plugins/toolboard'))]).toEqual([text, false]);
  });

  test('is not missed beside a lone file', async () => {
    const { toolboard, json, home } = homeWith({ 'bot.yaml': CONFIG });
    const lone = ['--config', join(home, 'bot.yaml')];
    expect((await toolboard('disable write_file --platform discord --install-plugin', ...lone)).code).toBe(0);
    expect((await json('history', ...lone)).drift).toBeNull();
  });
});

describe('a switch-off that something else made first stays when the outside changes are undone', () => {
  async function withFileOffFromOutside(beforeEdit) {
    const mine = await withShellFromOutside();
    const early = await beforeEdit?.(mine);
    mine.edit('[web, file, terminal]', '[web, terminal]');
    return { ...mine, early };
  }
  async function expectFileToStayOff({ toolboard, drift, config }) {
    expect(await drift()).toMatchObject(SHELL);
    await toolboard('restore last-seen');
    expect(config()).toContain('discord: [web]');
  }

  test.each(['disable file --platform discord', 'disable file --platform discord --platform telegram'])(
    'after %s',
    async (command) => {
      const mine = await withFileOffFromOutside();
      await mine.toolboard(command);
      await expectFileToStayOff(mine);
    },
  );

  test('after an untick in a draft', async () => {
    const mine = await withFileOffFromOutside(async ({ home }) => {
      const board = createBoard(openHost({ home }));
      return { board, ...(await board.preview({ draft: [off('file', 'discord')] })) };
    });
    const { board, draft } = mine.early;
    await board.load({});
    expect((await board.preview({ draft })).draft).toEqual([]);
    await expectFileToStayOff(mine);
  });

  test('but a click that is only worked out ahead records nothing', async () => {
    const mine = await withFileOffFromOutside(async ({ home }) =>
      createBoard(openHost({ home })).preview({ draft: [off('file', 'discord')] }),
    );
    const before = contentsOf(mine.home);
    const draft = [...mine.early.draft, off('web', 'discord')];
    await createBoard(openHost({ home: mine.home })).preview({ draft, isAhead: true });
    expect(contentsOf(mine.home)).toEqual(before);
  });
});

test('Hermes’ own keys in the plugin’s entry are neither drift nor undone with it', async () => {
  const { toolboard, json, edit, drift, config } = await afterSave('disable patch --platform slack --install-plugin');
  edit('    toolboard:\n', '    toolboard:\n      allow_tool_override: false\n');
  expect(await drift()).toBeUndefined();
  edit('discord: [web, file]', 'discord: [web]');
  await toolboard('restore last-seen');
  await toolboard('restore', (await json('history')).history.at(-1).id);
  expect(config()).toContain('allow_tool_override: false');
  expect(config()).not.toContain('patch');
});
