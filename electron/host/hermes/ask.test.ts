import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createBoard } from '../../../shared/board';
import { DEFAULT_RELEASE } from '../../../shared/catalog/releases';
import { plainText } from '../../../shared/messages/plain';
import { namesOf } from '../../../shared/testing/cases';
import { off, toolset } from '../../../shared/testing/planning';
import { confirm, confirmSave } from '../../cli/confirm';
import { contentsOf, tempFolder, writeFiles } from '../testing/folders';
import { located } from '../testing/hosts';
import { PLUGIN_SOURCE, PYTHON } from '../testing/plugin';
import { UNDER_WINE } from '../testing/wine';
import { ask } from './ask';
import { openHome } from './testing/homes';
import { DISAGREES, tinyHermes } from './testing/tiny-hermes';

const CONFIG = 'platform_toolsets:\n  telegram: [web, file]\n';
const env = { HERMES_DESKTOP_PYTHON: PYTHON };
const withHermes = (quirk, files = {}, options) =>
  openHome({ 'config.yaml': CONFIG, ...tinyHermes(quirk), ...files }, env, options);
const onTelegram = ({ saved }) => namesOf(saved, saved.on('telegram').allowed);

async function save(board, ...draft) {
  const { ticket } = await board.review({ draft });
  expect(await board.save({ draft, ticket })).toMatchObject({ kind: 'saved' });
}

function stubEnv(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

test('the question holds no secret, and nothing that could start a server', async () => {
  const yaml = `model: {api_key: SECRET}
mcp_servers:
  notes: {command: SECRET, args: [SECRET], url: SECRET, env: {KEY: SECRET}, tools: {exclude: [drop], other: SECRET}}
plugins: {enabled: [toolboard, other], entries: {other: {settings: {key: SECRET}}}}
`;
  const { snapshot } = openHome({ 'config.yaml': yaml, '.env': 'HASS_TOKEN=SECRET\n' }, {});
  const question = (await snapshot()).question();
  expect(JSON.stringify(question)).not.toContain('SECRET');
  expect(question).toMatchObject({
    credentials: ['HASS_TOKEN'],
    config: { mcp_servers: { notes: { tools: { exclude: ['drop'] } } }, plugins: { enabled: ['other'] } },
  });
});

test('says why Hermes cannot be asked', async () => {
  const { host, status } = openHome(tinyHermes(), {});
  const obstacle = async (board) => (await board.hermesStatus({})).obstacle.id;
  expect(await obstacle(createBoard(host, { catalog: DEFAULT_RELEASE.catalog }))).toBe('hermes.cannot.catalog-file');
  expect((await openHome({}, {}).ask()).obstacle.id).toBe('hermes.cannot.not-found');
  expect((await openHome(tinyHermes(), {}).ask()).failure.id).toBe('hermes.cannot.no-python');
  expect(await status()).toMatchObject({ state: 'unasked', installation: { version: '0.20.4' } });
});

describe.skipIf(!PYTHON)('with a tiny Hermes (needs TOOLBOARD_PYTHON)', { timeout: 60_000 }, () => {
  test('looking and saving start nothing until the user has asked', async () => {
    const { board, host, status } = withHermes();
    const started = vi.spyOn(host.hermes, 'ask');
    await status();
    await save(board, off('web'));
    expect(await confirmSave(board)).toBeUndefined();
    expect(started).not.toHaveBeenCalled();
  });

  test('agreement is kept, its catalog is used, and each save is checked', async () => {
    const { board, ask: askNow, status, snapshot } = withHermes("print('noise'); import os; os.write(2, b'x' * 10**6)");
    await board.chooseCatalog({ version: '0.23.0' });
    expect(plainText((await askNow()).label)).toBe('Confirmed by Hermes 0.20.4');
    expect([...(await snapshot()).saved.inventory.rows.keys()]).toEqual(['file', 'terminal', 'web']);

    await save(board, off('web'));
    expect(await board.hermesStatus({})).toMatchObject({ state: 'outdated', isDue: true });
    await board.askHermes({ ifDue: true });
    expect(await status()).toMatchObject({ state: 'confirmed', asking: false });
  });

  test('a confirmation belongs to the tool settings, the plugins and the version', async () => {
    const { home, board, ask: askNow, status, snapshot } = withHermes();
    await askNow();
    const after = async (files) => {
      writeFiles(home, files);
      return [(await status()).state, (await snapshot()).choice.answer !== undefined];
    };
    expect(await after({ 'config.yaml': `model: other # note\n${CONFIG}` })).toEqual(['confirmed', true]);
    expect(await after({ 'config.yaml': `${CONFIG}plugins: {enabled: [new]}\n` })).toEqual(['outdated', false]);
    expect(await after({ 'config.yaml': CONFIG, ...tinyHermes('', '0.21.0') })).toEqual(['outdated', false]);
    expect(await after({ 'config.yaml': '', ...tinyHermes() })).toEqual(['outdated', true]);
    await save(board, off('web'));
    stubEnv({ LC_ALL: 'C' });
    expect(await confirmSave(board)).toMatchObject({ lines: ['Confirmed by Hermes 0.20.4.'] });

    const text = readFileSync(join(home, 'toolboard/hermes.json'), 'utf8');
    for (const damaged of [
      text.slice(0, 99),
      text.replace('"coreTools"', '"x"'),
      text.replace('"format":1', '"format":2'),
    ])
      expect(await after({ 'toolboard/hermes.json': damaged })).toEqual(['unasked', false]);
  });

  test('where it differs, its answer wins, is explained, and can be switched off', async () => {
    const { board, ask: askNow, snapshot } = withHermes(DISAGREES);
    const { label, differences } = await askNow();
    expect(plainText(label)).toBe('Hermes 0.20.4 differs in 2 cells');
    expect(differences).toEqual([{ columns: ['telegram'], more: ['terminal'], fewer: ['web_search'] }]);
    expect(onTelegram(await snapshot())).toEqual(['read_file', 'terminal', 'write_file']);
    const reason = async (name) =>
      (await board.explain({ draft: [], target: toolset(name), column: 'telegram' })).reasons[0];
    expect(await reason('terminal')).toMatchObject({ status: 'pass', message: { id: 'hermes.why.more' } });
    expect(await reason('web')).toMatchObject({ status: 'fail', message: { id: 'hermes.why.fewer' } });

    await save(board, off('terminal'));
    await board.askHermes({ ifDue: true });
    expect(onTelegram(await snapshot())).toEqual(['read_file', 'write_file']);
  });

  test('it sees no secret, starts nothing, and changes neither the home nor the installation', async ({ skip }) => {
    skip(UNDER_WINE);
    const quirk = `import os, subprocess, sys
from pathlib import Path
here = Path(__file__).parent
assert 'SECRET' not in str(os.environ)
for attempt in (lambda: (here / 'new').write_text(''), (here / 'tiny_hermes.py').unlink, (here.parent / 'cache').mkdir,
                (here.parent / 'auth.json').read_text, lambda: subprocess.run([sys.executable, '-V']),
                lambda: Path(os.environ['HERMES_HOME'], 'plugins/mine/state').write_text('')):
    try: attempt()
    except PermissionError: continue
    raise AssertionError(attempt)`;
    const files = { ...tinyHermes(quirk), 'auth.json': '{}', '.env': 'A=SECRET', 'plugins/mine/plugin.yaml': '' };
    const { home, ask: askNow } = openHome(files, { ...env, OPENAI_API_KEY: 'SECRET' });
    const [before, temporary] = [contentsOf(home), tempFolder()];
    stubEnv({ TMPDIR: temporary, TEMP: temporary });
    expect(await askNow()).toMatchObject({ state: 'confirmed', failure: undefined });
    const kept = Object.entries(contentsOf(home)).filter(([name]) => !name.startsWith('toolboard'));
    expect(Object.fromEntries(kept)).toEqual(before);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test.each([
    ['import missing_package', "Hermes could not answer: ModuleNotFoundError: No module named 'missing_package'"],
    ['import os; os._exit(7)', 'Hermes ended without an answer (7).'],
    ['hermes.PLATFORMS["cli"].default_toolset = 1', 'Hermes’ answer is not in a form that Toolboard knows.'],
  ])('one that runs `%s` leaves things as they were', async (quirk, text) => {
    const { state, failure } = await withHermes(quirk).ask();
    expect([state, plainText(failure)]).toEqual(['unasked', text]);
  });

  test('one that hangs is stopped', async () => {
    const { home, snapshot } = withHermes('while True: pass');
    const setting = { location: located({ home }), env, timeoutMs: 300 };
    expect(await ask((await snapshot()).question(), setting)).toMatchObject({
      message: { id: 'hermes.failed.timeout' },
    });
  });

  test('the command exits 0, 1 or 2', async () => {
    const printed = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
    onTestFinished(() => printed.mockRestore());
    stubEnv({ XDG_STATE_HOME: tempFolder(), LOCALAPPDATA: tempFolder() });
    stubEnv({ ...env, HERMES_INSTALL_DIR: '', HERMES_DESKTOP_HERMES_ROOT: '', HERMES_MANAGED_DIR: tempFolder() });
    const run = (quirk) =>
      confirm.run({ home: withHermes(quirk).home, json: true, pluginSource: PLUGIN_SOURCE, packageRoot: '' });
    expect([await run(), await run(DISAGREES)]).toEqual([0, 1]);
    expect(printed.mock.calls.map(([text]) => JSON.parse(text).status)).toEqual(['confirmed', 'differs']);
    await expect(run('raise OSError')).rejects.toMatchObject({ exitCode: 2 });
  });
});
