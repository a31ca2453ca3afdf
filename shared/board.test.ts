import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pluginSource } from '../electron/cli/testing/run';
import { tempFolder, writeFiles } from '../electron/host/testing/folders';
import { openHost } from '../electron/host/testing/hosts';
import { createBoard } from './board';
import { CELL } from './contract/cells';
import { plainText } from './messages/plain';
import { everywhere, off, on, tool, toolset } from './testing/planning';

const CONFIG = 'platform_toolsets:\n  telegram: [file, terminal]\n';

function boardWith(files, changeHost = (host) => host) {
  const home = tempFolder(files);
  const board = createBoard(changeHost(openHost({ home }, { pluginSource })));
  async function cell(name, column, draft = []) {
    const rows = (await board.load({})).groups.flatMap((group) => group.rows);
    const { index } = [...rows, ...rows.flatMap(({ tools }) => tools)].find((entry) => entry.name === name);
    return (await board.preview({ draft })).columns[column].cells[index];
  }
  async function save(draft, meanwhile = () => {}) {
    const { ticket } = await board.review({ draft, declinePlugin: false });
    meanwhile();
    return board.save({ draft, declinePlugin: false, ticket });
  }
  const why = async (target, column, draft = []) => board.explain({ draft, target, column });
  return { home, board, cell, save, why, config: () => readFileSync(join(home, 'config.yaml'), 'utf8') };
}

describe('saving', () => {
  test.each([
    ['edited', (home) => writeFiles(home, { 'config.yaml': `${CONFIG}# more\n` })],
    ['deleted', (home) => rmSync(join(home, 'config.yaml'))],
    ['given a credential that changes the plan', (home) => writeFiles(home, { '.env': 'HASS_TOKEN=abc\n' })],
  ])('refuses a home that was %s during review', async (_, change) => {
    const { home, save } = boardWith({ 'config.yaml': CONFIG });
    expect(await save([off('terminal', 'slack')], () => change(home))).toEqual({ kind: 'changed-on-disk' });
    expect(existsSync(join(home, 'toolboard'))).toBe(false);
  });

  test('refuses a draft other than the one reviewed', async () => {
    const { board } = boardWith({ 'config.yaml': CONFIG });
    const { ticket } = await board.review({ draft: [off('file')], declinePlugin: false });
    expect(await board.save({ draft: [on('web')], declinePlugin: false, ticket })).toEqual({ kind: 'changed-on-disk' });
  });

  test.each(['installPlugin', 'writeConfig'])('leaves no trace when %s fails', async (step) => {
    const failure = { kind: 'failed', message: { id: 'text', values: { text: 'disk full' } } };
    const { home, save, config } = boardWith({ 'config.yaml': CONFIG }, (host) => ({
      ...host,
      [step]: async () => failure,
    }));
    expect(await save([off(tool('patch'))])).toEqual({ kind: 'refused', problem: { message: failure.message } });
    expect(config()).toBe(CONFIG);
    expect(readdirSync(home, { recursive: true }).filter((name) => /\.(?:py|json)$/u.test(name))).toEqual([]);
  });

  test('does not go ahead when the old text cannot be kept', async () => {
    const { save, config } = boardWith({ 'config.yaml': CONFIG, toolboard: 'a file in the way' });
    expect(plainText((await save([off('file')])).problem.message)).toMatch(
      /^Nothing was saved, and config.yaml is unchanged\. [^.]*: [^.]*\.$/u,
    );
    expect(config()).toBe(CONFIG);
  });

  test.each([
    ['before', false, []],
    ['after', true, [['telegram']]],
  ])('that is killed just %s the config is replaced leaves a true history', async (_, isWritten, columns) => {
    let isKilled = false;
    const { board, save } = boardWith({ 'config.yaml': CONFIG }, (host) => ({
      ...host,
      async writeConfig(...written) {
        if (!isKilled) return host.writeConfig(...written);
        if (isWritten) await host.writeConfig(...written);
        throw new Error('killed');
      },
    }));
    const saved = async () => (await board.history({})).saves.map(({ effects }) => effects[0].columns);
    await board.drift({});
    isKilled = true;
    await expect(save([off('file')])).rejects.toThrow('killed');
    isKilled = false;
    await board.load({});
    expect([await saved(), await board.drift({})]).toEqual([columns, null]);
    await save([off('todo', 'slack')]);
    expect([await saved(), await board.drift({})]).toEqual([[['slack'], ...columns], null]);
  });

  test('that loses a race leaves the plugin that the winner enabled', async () => {
    const { board, save } = boardWith({ 'config.yaml': CONFIG }, (host) => ({
      ...host,
      async writeConfig(text, revision) {
        await host.writeConfig(text, revision);
        return { kind: 'changed-on-disk' };
      },
    }));
    await save([off(tool('patch'))]);
    expect((await board.load({})).plugin.state).toBe('active');
  });

  test('writes no setting but the tool settings', async () => {
    const { save, config } = boardWith({ 'config.yaml': CONFIG });
    expect(
      await save([{ kind: 'edit', edits: [{ path: ['mcp_servers', 'a', 'command'], value: 'sh' }] }]),
    ).toMatchObject({ kind: 'refused' });
    expect(config()).toBe(CONFIG);
  });
});

test('the history labels a restore, but not a draft that went on from one', async () => {
  const { board, save } = boardWith({ 'config.yaml': CONFIG });
  const newest = async () => (await board.history({})).saves[0];
  const restoring = async ({ id }) => (await board.savedChange({ id })).restore;
  await save([off('file')]);
  const first = await newest();
  await save([await restoring(first)]);
  const second = await newest();
  await save([await restoring(second), on('todo')]);
  expect([first.label, second.label, (await newest()).label]).toEqual([
    undefined,
    { id: 'history.restored', values: { time: Date.parse(first.savedAt) } },
    undefined,
  ]);
});

test('a missing capability is needed once a list asks for a toolset that cannot work without it', async () => {
  async function needed(yaml) {
    const { board } = boardWith({ 'config.yaml': `CAMOFOX_URL: http://127.0.0.1:9377\n${yaml}` });
    const capabilities = await board.capabilities({});
    return capabilities.filter((each) => each.featured && each.needed).map(({ id }) => id);
  }
  expect(await needed('')).toEqual([]);
  expect(await needed('platform_toolsets: {irc: [x_search]}\n')).toEqual(['xai']);
});

describe('cells', () => {
  const denied = `${CONFIG}plugins:\n  entries:\n    toolboard:\n      settings:\n        disabled_tools:\n          telegram: [patch]\n`;

  test('tell the states apart', async () => {
    const { cell } = boardWith({ 'config.yaml': `${denied}agent:\n  disabled_toolsets: [todo]\n` });
    const states = {
      terminal: CELL.on,
      file: CELL.mixedUnenforced,
      patch: CELL.unenforced,
      web: CELL.off,
      todo: CELL.blocked,
      project: CELL.impossible,
      kanban: CELL.off,
    };
    for (const [name, state] of Object.entries(states)) expect(await cell(name, 'telegram'), name).toBe(state);
    expect(await cell('homeassistant', 'telegram', [on('homeassistant')])).toBe(CELL.missing);
  });

  test('say that a denial cannot hold under the Codex app server', async () => {
    const { cell, save } = boardWith({
      'config.yaml': `${CONFIG}model: {provider: openai, openai_runtime: codex_app_server}\n`,
    });
    await save([off(tool('patch'))]);
    expect(await cell('patch', 'telegram')).toBe(CELL.unenforced);
  });

  test('offer to close the ways round a denial', async () => {
    const { why } = boardWith({ 'config.yaml': '' });
    const draft = [off(tool('write_file'))];
    const [note] = (await why(tool('write_file'), 'telegram', draft)).notes;
    expect(plainText(note.message)).toBe(
      'On Telegram, the agent still has cronjob, execute_code, and terminal, which can do the work of the tools that you turned off.',
    );
    const after = await why(tool('write_file'), 'telegram', [...draft, ...note.action.intents]);
    expect(after.notes.filter(({ tone }) => tone === 'warning')).toEqual([]);
  });

  test('mark what the managed config sets', async () => {
    const { board, why } = boardWith({ 'config.yaml': '', 'nowhere/config.yaml': CONFIG });
    expect((await board.preview({ draft: [] })).columns.telegram.managed).toBe(true);
    expect(plainText((await why(toolset('file'), 'telegram')).reasons[0].detail)).toContain('managed config');
  });

  test('show cron jobs and webhook routes that exceed their platform', async () => {
    const { board, cell, why } = boardWith({
      'config.yaml':
        'platform_toolsets:\n  cron: [web]\nplatforms:\n  webhook:\n    extra:\n      routes:\n        push: {toolsets: [web]}\n',
      'cron/jobs.json': JSON.stringify({
        jobs: [{ id: '1', name: 'backup', enabled_toolsets: ['terminal', 'memory'] }],
      }),
    });
    const [job, route] = (await board.load({})).parts.slice(-2);
    expect([job, route].map(({ label, key }) => [plainText(label), key])).toEqual([
      ['Cron: backup', 'cron/job/1'],
      ['Webhook: push', 'webhook/route/push'],
    ]);
    expect([await cell('terminal', job.key), await cell('memory', job.key)]).toEqual([CELL.on, CELL.impossible]);
    expect(await cell('terminal', job.key, [everywhere('terminal', 'blocked')])).toBe(CELL.blocked);
    expect((await board.preview({ draft: [] })).columns[job.key].excess).toBe(2);
    expect(await why(toolset('terminal'), job.key)).toMatchObject({ notes: [{ message: { id: 'note.exceeds' } }] });
  });
});
