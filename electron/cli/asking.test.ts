import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fingerprint } from '../../shared/config/fingerprint';
import { plugin, registers } from '../host/hermes/testing/plugins';
import { tinyHermes } from '../host/hermes/testing/tiny-hermes';
import { tempFolder } from '../host/testing/folders';
import { PYTHON } from '../host/testing/plugin';
import { UNDER_WINE } from '../host/testing/wine';
import { homeWith } from './testing/run';

const LISTS = 'platform_toolsets:\n  cli: [file]\n  telegram: [file]\n';
const CONFIG = `${LISTS}plugins:\n  enabled: [garden]\n`;
const ASKING = 'Asking Hermes…\n';

function homeWithHermes(files, quirk?, version?) {
  const home = homeWith({ 'config.yaml': LISTS, ...tinyHermes(quirk, version), ...files });
  Object.assign(process.env, { HERMES_DESKTOP_PYTHON: PYTHON, HOME: tempFolder(), USERPROFILE: tempFolder() });
  return home;
}

describe('before Hermes is asked', () => {
  const withGarden = (body, manifest?) =>
    homeWithHermes({ 'config.yaml': CONFIG, ...plugin('garden', body, manifest) });

  test('a plugin is unknown in every column, and asking is offered', async () => {
    const { json, toolboard } = withGarden('pass');
    const { surfaces, advice } = await json('list');
    for (const { unknown } of Object.values(surfaces)) expect(unknown).toEqual(['garden']);
    expect(advice).toContain('toolboard confirm');
    for (const line of ['list', 'disable terminal --platform telegram'])
      expect((await toolboard(line)).stdout).toContain('toolboard confirm');
  });

  test('switching it off writes a denial where its toolset or the tool has a name', async () => {
    const { toolboard, on, config } = withGarden(registers('water', 'garden'), 'provides_tools: [water]');
    await toolboard('disable garden --platform telegram --install-plugin');
    await toolboard('disable water --platform cron');
    expect(config()).toMatch(/disabled_toolsets:\s+telegram:\W+garden/u);
    expect(config()).toMatch(/disabled_tools:\s+cron:\W+water/u);
    expect((await on('telegram')).unknown).toEqual([]);
  });

  test('where it has none, no switch passes for off, and other changes go through', async () => {
    const { toolboard, write, on } = withGarden('pass');
    for (const where of ['--platform telegram', '--everywhere']) {
      const { code, stderr } = await toolboard(`disable garden ${where} --install-plugin`);
      expect([code, stderr]).toEqual([3, expect.stringMatching(/lock.*toolboard confirm/su)]);
    }
    await toolboard('plugin install');
    const entries = 'entries: {toolboard: {settings: {disabled_toolsets: {all: [garden]}}}}';
    write({ 'config.yaml': `${LISTS}plugins: {enabled: [garden, toolboard], ${entries}}` });
    expect((await toolboard('preset web --platform telegram')).code).toBe(0);
    expect((await on('telegram')).unknown).toEqual(['garden']);
  });

  test.each([
    ['alone', ''],
    ['beside a whole one', `${registers('water', 'garden')}; `],
  ])('a computed name is no row, and no denial passes for enforced: %s', async (_, whole) => {
    const { toolboard, on } = withGarden(`${whole}ctx.register_tool(name="dig", toolset="acme_" + os.sep)`);
    const { unknown } = await on('telegram');
    expect(unknown).toEqual(whole ? ['plugin-garden', 'garden'] : ['garden']);
    expect((await toolboard(`disable ${unknown[0]} --platform telegram --install-plugin`)).code).toBe(3);
  });

  test('a toolset of another name can be switched, and nothing passes for already so', async () => {
    const { toolboard, write, config, on } = withGarden(registers('sow', 'beds'));
    write({ 'config.yaml': `${CONFIG}known_plugin_toolsets: {cli: [beds], telegram: [beds]}\n` });
    expect((await on('telegram')).unknown).toEqual(['garden', 'beds']);
    await toolboard('enable beds --platform cli');
    expect(config()).toContain('cli: [file, beds]');
    expect((await toolboard('enable beds --platform cli')).stdout).not.toContain('already so');
    await toolboard('disable beds --platform telegram --install-plugin');
    expect((await on('telegram')).unknown).toEqual(['garden']);
  });

  test('where its code names no toolset, a name in a list may be its own, unless it is a slip', async () => {
    const { write, on, json } = withGarden('pass');
    write({ 'config.yaml': CONFIG.replace('[file]', '[beds, termnal]') });
    expect((await on('webhook')).unknown).toContain('beds');
    const wrong = (await json('check')).findings.filter(({ severity }) => severity !== 'note');
    expect(wrong.map(({ message }) => message)).toEqual([expect.stringContaining('termnal')]);
  });

  test('a toolset that its code joins is not shown as off, and one that it names is no mistake', async () => {
    const { on, write, json } = withGarden(`${registers('dig', 'web')}; ${registers('sow', 'beds')}`);
    expect((await on('telegram')).selected).toContain('web_search');
    write({ 'config.yaml': CONFIG.replace('[file]', '[file, beds]') });
    expect((await json('check')).findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  });

  test.for([
    ['[file, beds]', 'warning', 2],
    ['[file]', 'note', 5],
  ])('a plugin that is not enabled is found beside the list %s', async ([list, ...expected]) => {
    const yaml = CONFIG.replace('[garden]', '[]').replace('[file]', list);
    const { json } = homeWith({ 'config.yaml': yaml, ...plugin('garden', registers('sow', 'beds')) });
    const found = (await json('check')).findings.filter(({ message }) => /garden|beds/u.test(message));
    expect(found.map(({ code, severity, line }) => [code, severity, line])).toEqual([
      ['plugin-not-enabled', ...expected],
    ]);
  });

  test('older rules are called that', async () => {
    const { stdout } = await homeWithHermes({}, '', '1.1.0').toolboard('list');
    expect(stdout).toMatch(/Rules of 0\.23 on Hermes 1\.1\.0.*toolboard confirm/su);
  });
});

describe.skipIf(!PYTHON)('once it is asked (needs TOOLBOARD_PYTHON)', { timeout: 60_000 }, () => {
  test('it is asked again once for each change, and never with --no-ask', async ({ skip }) => {
    skip(UNDER_WINE);
    const { toolboard, write } = homeWithHermes({ 'config.yaml': CONFIG, ...plugin('garden', 'pass') });
    const progress = async (line = 'list') => (await toolboard(line)).stderr;
    expect((await toolboard('confirm --no-ask')).code).toBe(2);
    expect([await progress(), await progress('confirm'), await progress()]).toEqual(['', ASKING, '']);
    for (const files of [
      { 'config.yaml': CONFIG.replace('[file]', '[web]') },
      { '.env': 'A=1' },
      plugin('garden', 'return'),
      tinyHermes('', '0.20.3'),
      tinyHermes('raise OSError'),
    ]) {
      write(files);
      expect([await progress('list --no-ask'), await progress(), await progress()]).toEqual(['', ASKING, '']);
    }
    expect((await toolboard('list')).stdout).toContain('OSError');
  });

  test('an answer of the first release opens whole, and is nobody’s consent', async () => {
    const { home, toolboard, json, write } = homeWithHermes({});
    await toolboard('confirm');
    const {
      files: _files,
      misses: _misses,
      skipped: _skipped,
      ...asked
    } = JSON.parse(readFileSync(join(home, 'toolboard/hermes.json'), 'utf8')).asked;
    write({ 'toolboard/hermes.json': JSON.stringify({ format: 1, checksum: fingerprint(asked), asked }) });
    Object.assign(process.env, { HOME: tempFolder(), USERPROFILE: tempFolder() });
    expect((await json('list')).confirmation).toBe('confirmed');
    write({ 'config.yaml': '' });
    expect((await json('list')).confirmation).toBe('outdated');
  });

  test.for([
    'agent: {coding_context: focus}',
    'platform_toolsets: {telegram: ["${MORE}"]}',
    'memory: {provider: honcho}',
  ])('`%s` is not confirmed', async (yaml) => {
    const { code, stdout } = await homeWithHermes({ 'config.yaml': yaml }).toolboard('confirm');
    expect([code, stdout]).toEqual([0, expect.stringContaining('does not cover')]);
    expect(stdout).not.toContain('Confirmed');
  });

  test('a column counts as asked only once the answer has covered it', async () => {
    const { toolboard, json, write } = homeWithHermes({ 'config.yaml': `${LISTS}agent: {coding_context: focus}` });
    const evidence = async (line) => {
      const { cli, telegram } = (await json(line)).surfaces;
      return [cli.evidence, telegram.evidence];
    };
    await toolboard('confirm');
    expect(await evidence('list')).toEqual(['rules', 'asked']);
    write({ 'config.yaml': LISTS });
    expect(await evidence('list --no-ask')).toEqual(['rules', 'rules']);
    expect(await evidence('list')).toEqual(['asked', 'asked']);
  });

  const takeAway = `import sys
toolsets, picker = vars(sys.modules['toolsets']), vars(sys.modules['hermes_cli.tools_config'])
sys.modules['toolsets'] = sys.modules['hermes_cli.tools_config'] = None
del _compute_tool_definitions`;

  test('private code is followed to its later place', async () => {
    const moved = `${takeAway}
later = sys.modules['tools.toolsets'] = type(sys)('later')
vars(later).update(toolsets | picker)
later._select_tool_names = lambda on, off, quiet_mode: {t for name in on for t in hermes.TOOLSETS[name]['tools']}`;
    expect(await homeWithHermes({}, moved).json('confirm')).toMatchObject({ status: 'confirmed', leftOut: [] });
  });

  test('without it, the registry’s tools are kept, and the rest is said to be missing', async () => {
    const { json, on } = homeWithHermes({}, `${takeAway}\nhermes.REGISTERED['water'] = 'garden'`);
    const { status, leftOut } = await json('confirm');
    expect([status, leftOut.join()]).toEqual(['partial', expect.stringContaining('toolsets')]);
    expect((await on('telegram')).selected).toEqual(['read_file', 'water', 'write_file']);
  });
});
