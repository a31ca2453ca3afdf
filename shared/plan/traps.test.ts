import { describe, expect, test } from 'vitest';
import { namesOf } from '../testing/cases';
import { everywhere, off, on, saved, tool } from '../testing/planning';

const list = (names, key = 'telegram', rest = '') => ({ yaml: `platform_toolsets:\n  ${key}: [${names}]\n${rest}` });
const disabled = (names) => `agent:\n  disabled_toolsets: [${names}]\n`;
const empty = { yaml: '' };
const xai = { env: ['XAI_API_KEY'] };
const SERVERS = 'mcp_servers:\n  a: {command: x}\n  b: {command: y}\n';
const mcpTools = { a: ['one', 'two'], b: ['three'], memory: ['recall'] };
const withServers = (names) => ({ ...list(names, 'telegram', SERVERS), mcpTools });
const allowed = ({ after }, column) => namesOf(after, after.on(column).allowed);
const SHELL = '-process -terminal';

describe('a platform without a list', () => {
  test('keeps its bundle when a toolset is added', () => {
    expect(saved(empty, on('video')).text).toBe('platform_toolsets:\n  telegram: [hermes-telegram, video]\n');
  });

  test.each(['discord', 'irc'])('is spelt out on %s, where the bundle would change its meaning', (column) => {
    const { changes, config, denials } = saved(empty, on('video', column));
    expect(changes).toEqual({ [column]: '+video_analyze' });
    expect(config.platform_toolsets[column]).not.toContain(`hermes-${column}`);
    expect(denials).toBeUndefined();
  });

  test('keeps what its credentials had turned on', () => {
    expect(saved({ ...empty, ...xai }, on('video')).config.platform_toolsets.telegram).toEqual([
      'hermes-telegram',
      'video',
      'x_search',
    ]);
    expect(saved({ ...empty, env: ['HASS_TOKEN', 'XAI_API_KEY'] }, off('terminal')).changes).toEqual({
      telegram: SHELL,
    });
  });

  test('declines a newly shipped toolset', () => {
    expect(saved(empty, off('bfl')).config.known_builtin_toolsets).toEqual({ telegram: ['bfl'] });
  });
});

describe('a list', () => {
  test.each(['safe', ''])('gains nothing else with its first plain name: [%s]', (names) => {
    const { changes, denials } = saved(list(names), on('todo'));
    expect([changes, denials]).toEqual([{ telegram: '+todo' }, undefined]);
  });

  test('keeps a plain name, so that xAI search stays off', () => {
    const { changes, config } = saved({ ...list('todo'), ...xai }, off('todo'));
    expect([changes, config.platform_toolsets.telegram]).toEqual([{ telegram: '-todo' }, ['context_engine']]);
  });

  test.each(['telegram', 'cli'])('on %s drops that filler when the draft adds a toolset', (key) => {
    const swap = (names) => saved({ ...list(names, key), ...xai }, off('todo', key), on('web', key));
    expect(swap('todo').config.platform_toolsets[key]).toEqual(['web']);
    expect(swap('todo, context_engine').config.platform_toolsets[key]).toEqual(['context_engine', 'web']);
  });

  test.each([
    ['kanban, bfl', 'context_engine'],
    ['kanban, bfl, context_engine', 'stt'],
  ])('for cli keeps a name when %s are blocked, so that TUI and Desktop do not get everything', (blocked, filler) => {
    for (const intent of [off('todo', 'cli'), everywhere('todo', 'blocked')]) {
      const result = saved(list('todo', 'cli', disabled(blocked)), intent);
      expect(result.config.platform_toolsets.cli).toContain(filler);
      expect(allowed(result, 'tui')).toEqual(['project_create', 'project_list', 'project_switch']);
    }
  });

  test.each(['coding, terminal', 'hermes-telegram, terminal'])('[%s] is spelt out to lose the shell', (names) => {
    const { changes, denials } = saved(list(names), off('terminal'));
    expect([changes, denials]).toEqual([{ telegram: SHELL }, undefined]);
  });

  test('of everything loses the Discord tools when it is spelt out', () => {
    expect(saved(list('all'), off('terminal')).changes).toEqual({ telegram: `-discord -discord_admin ${SHELL}` });
  });

  test('keeps names that the catalog lacks', () => {
    expect(saved(list('mine, coding'), off('file')).config.platform_toolsets.telegram[0]).toBe('mine');
  });

  test('behind an anchor changes alone', () => {
    expect(saved({ yaml: 'platform_toolsets:\n  telegram: &t [web]\n  slack: *t\n' }, on('terminal')).changes).toEqual({
      telegram: '+process +terminal',
    });
  });

  test('declines a plugin’s toolset, until it is reset', () => {
    const home = { mcpTools: [], pluginToolsets: ['garden'], pluginServers: [] };
    const declined = saved({ ...list('web'), home }, off('garden'));
    expect(declined.config.known_plugin_toolsets).toEqual({ telegram: ['garden'] });
    expect(saved(declined.next, { kind: 'reset', column: 'telegram' }).config).toEqual({});
  });
});

describe('web_search, which browser also brings', () => {
  test('is denied when web goes off beside browser', () => {
    const { config, denials } = saved(list('web, browser'), off('web'));
    expect([config.platform_toolsets.telegram, denials]).toEqual([
      ['browser'],
      { disabled_tools: { telegram: ['web_search'] } },
    ]);
  });

  test('makes browser without web wider without the plugin', () => {
    const { plan, denials } = saved(list('todo'), on('browser'));
    expect(denials).toEqual({ disabled_tools: { telegram: ['web_search'] } });
    expect(plan.pluginNeed).toEqual({ canDecline: false });
  });

  test('stays when browser is blocked everywhere', () => {
    const result = saved(empty, everywhere('browser', 'blocked'));
    expect(result.config.agent.disabled_toolsets).toEqual(['browser_tools', 'browser-cdp', 'browser-use']);
    expect(Object.keys(result.config.platform_toolsets)).toEqual(['cli', 'api_server']);
    expect(result.denials).toEqual({ disabled_toolsets: { all: ['browser'] } });
    expect(Object.values(result.changes).join()).not.toContain('web_search');
  });

  test('comes back alone when browser had blocked it', () => {
    expect(saved({ yaml: disabled('browser') }, on('web', 'telegram', 'unblock')).changes).toEqual({
      telegram: '+web_search',
    });
  });

  test('is kept by the search toolset, without the plugin', () => {
    const { config, plan } = saved(list('web, todo'), off(tool('web_extract')));
    expect([config.platform_toolsets.telegram, plan.pluginNeed]).toEqual([['todo', 'search'], undefined]);
  });
});

describe('a block everywhere', () => {
  test('also reaches the columns that ignore Hermes’ key', () => {
    const result = saved(list('coding', 'cli'), everywhere('terminal', 'blocked'));
    expect(result.config.platform_toolsets.cli).not.toContain('coding');
    expect(result.after.platforms.filter((column) => allowed(result, column).includes('terminal'))).toEqual([]);
  });

  test('refuses a switch on one platform, and lifts for it alone on request', () => {
    const setup = { yaml: disabled('terminal') };
    expect(saved(setup, on('terminal')).plan.refusals).toMatchObject([{ code: 'blocked' }]);
    const { changes, denials, config } = saved(setup, on('terminal', 'telegram', 'unblock'));
    expect([changes, denials, config.agent]).toEqual([
      { telegram: '+process +terminal' },
      undefined,
      { disabled_toolsets: [] },
    ]);
  });

  test('of one tool moves to the other platforms when one gets it back', () => {
    const blocked = saved(empty, everywhere(tool('write_file'), 'blocked'));
    expect(blocked.denials).toEqual({ disabled_tools: { all: ['write_file'] } });
    expect(saved(blocked.next, on(tool('write_file'), 'telegram', 'unblock')).changes).toEqual({
      telegram: '+write_file',
    });
  });

  test('gives way to "on everywhere" even where no list had the toolset', () => {
    const result = saved(list('web', 'slack', disabled('terminal')), everywhere('terminal', 'on'));
    expect(result.after.platforms.filter((column) => !allowed(result, column).includes('terminal'))).toEqual([]);
  });
});

describe('MCP servers', () => {
  test.each([
    ['web, a', off('mcp-a'), ['web', 'no_mcp']],
    ['web, a', everywhere('mcp-a', 'blocked'), ['web', 'mcp-a', 'no_mcp']],
    ['web, no_mcp', on('mcp-a'), ['web', 'a']],
    ['web, mcp-a', off('mcp-a'), ['web', 'b']],
  ])('[%s] after %j', (names, intent, expected) => {
    const { config, denials } = saved(withServers(names), intent);
    expect([config.platform_toolsets.telegram, denials]).toEqual([expected, undefined]);
  });

  test.each([
    ['', [everywhere('mcp-a', 'blocked'), everywhere('mcp-a', 'unblocked')]],
    [disabled('a'), [everywhere('mcp-a', 'unblocked')]],
  ])('keep their filters when they are unblocked: %j', (rest, draft) => {
    const result = saved({ yaml: `mcp_servers:\n  a:\n    tools: {exclude: [two]}\n${rest}`, mcpTools }, ...draft);
    expect(allowed(result, 'telegram').filter((name) => name.startsWith('mcp__'))).toEqual(['mcp__a__one']);
  });

  test('are named beside the default bundle', () => {
    expect(saved({ yaml: SERVERS, mcpTools }, off('mcp-a')).config.platform_toolsets).toEqual({
      telegram: ['hermes-telegram', 'b'],
    });
  });

  test('whose tools are unknown are kept and switched all the same', () => {
    expect(saved({ yaml: SERVERS }, off('mcp-a')).config.platform_toolsets).toEqual({
      telegram: ['hermes-telegram', 'b'],
    });
  });

  test('named like a toolset go by their prefix', () => {
    const setup = { ...list('web, no_mcp', 'telegram', `${SERVERS}  memory: {command: z}\n`), mcpTools };
    expect(saved(setup, on('mcp-memory')).changes).toEqual({ telegram: '+mcp__memory__recall' });
  });

  test.each([
    ['{include: [one]}', 'blocked', { exclude: ['*'] }],
    ['{include: ["*o*"]}', 'blocked', { include: ['two'] }],
    ['{}', 'blocked', { exclude: ['one'] }],
    ['{exclude: [one, two]}', 'unblocked', { exclude: ['two'] }],
    ['{exclude: ["*"]}', 'unblocked', { include: ['one'] }],
  ])('with tools: %s have one tool %s by their filter', (filter, to, expected) => {
    const { config, denials } = saved(
      { yaml: `mcp_servers:\n  a:\n    tools: ${filter}\n`, mcpTools },
      everywhere(tool('mcp__a__one'), to),
    );
    expect([config.mcp_servers.a.tools, denials]).toEqual([expected, undefined]);
  });
});

describe('what only the plugin can do', () => {
  test('one tool off', () => {
    expect(saved({ yaml: 'model: x # mine\n' }, off(tool('write_file'))).config).toEqual({
      model: 'x',
      plugins: {
        enabled: ['toolboard'],
        entries: { toolboard: { settings: { disabled_tools: { telegram: ['write_file'] } } } },
      },
    });
  });

  test.each([
    ['desktop_ui', 'desktop'],
    ['project', 'tui'],
    ['terminal', 'acp'],
    ['kanban', 'cli'],
  ])('%s off on %s, by name', (name, column) => {
    expect(saved(empty, off(name, column)).denials).toEqual({ disabled_toolsets: { [column]: [name] } });
  });

  test('kanban on for one platform', () => {
    const { config, after, plan } = saved(empty, on('kanban'));
    expect(config.toolsets).toEqual(['hermes-cli', 'kanban']);
    expect(after.platforms.filter((column) => namesOf(after, after.on(column).chosen).includes('kanban_show'))).toEqual(
      ['telegram'],
    );
    expect(plan.pluginNeed).toEqual({ canDecline: false });
  });

  test('the shell takes the browser’s Python with it', () => {
    const result = saved(empty, off(tool('terminal')));
    expect(result.changes).toEqual({ telegram: '-browser_exec -terminal' });
    expect(saved(result.next, on(tool('browser_exec'))).plan.refusals).toMatchObject([{ code: 'needs-shell' }]);
  });

  test('installing it does not wake a custom toolset unasked', () => {
    const setup = list('mine', 'signal', 'custom_toolsets:\n  mine: [terminal]\n');
    expect(saved(setup, off(tool('write_file'))).changes).toEqual({ telegram: '-write_file' });
    expect(saved(setup, { kind: 'plugin', action: 'install' }).changes).toEqual({ signal: '+process +terminal' });
  });
});

test.each([
  [on('tts', 'acp'), 'impossible'],
  [on('memory', 'cron'), 'impossible'],
  [on('discord'), 'impossible'],
  [on('desktop_ui', 'cli'), 'impossible'],
  [on('project'), 'impossible'],
  [on('nonsense'), 'unknown-name'],
  [on('context_engine'), 'no-tools'],
  [on('web', 'nowhere'), 'unknown-platform'],
])('%j is refused as %s', (intent, code) => {
  const { plan, text } = saved(empty, intent);
  expect([plan.refusals.map((refusal) => refusal.code), text]).toEqual([[code], '']);
});

test.each(['plugins: [mine]\n', 'plugins:\n  enabled: mine\n'])(
  '%j is not overwritten to make room for the plugin',
  (yaml) => {
    expect(saved({ yaml }, off(tool('write_file'))).plan.refusals).toMatchObject([{ code: 'misshapen' }]);
  },
);

test('a list that the managed config sets is left alone', () => {
  const setup = { ...empty, overlay: list('web, terminal').yaml };
  expect(saved(setup, on('file')).plan.refusals).toMatchObject([{ code: 'locked' }]);
  expect(saved(setup, off('terminal')).config.platform_toolsets).toBeUndefined();
});

test.each(['all', 'hermes-cli'])('%s does not turn kanban on', (bundle) => {
  const { config, denials } = saved(list('todo'), on(bundle));
  expect([config.toolsets, denials]).toEqual([undefined, undefined]);
});

test('a preset keeps the choice of servers and lets nothing else in', () => {
  const result = saved(
    { ...withServers('todo, no_mcp'), ...xai },
    { kind: 'preset', column: 'telegram', preset: 'safe' },
  );
  expect(result.config.platform_toolsets.telegram.toSorted()).toEqual(['no_mcp', 'safe', 'web']);
  expect(namesOf(result.after, result.after.on('telegram').chosen)).toEqual([
    'image_generate',
    'vision_analyze',
    'web_extract',
    'web_search',
  ]);
});

test('CLI, TUI and Desktop change together when their list is written, and apart when it is not', () => {
  expect(saved(empty, off('terminal', 'desktop')).changes).toEqual({ cli: SHELL, tui: SHELL, desktop: SHELL });
  expect(saved(empty, off(tool('patch'), 'desktop')).changes).toEqual({ desktop: '-patch' });
});

test('unticking a toolset tool by tool ends without the plugin', () => {
  const { config } = saved(
    list('file, todo'),
    ...['patch', 'read_file', 'search_files', 'write_file'].map((name) => off(tool(name))),
  );
  expect(config).toEqual({ platform_toolsets: { telegram: ['todo'] } });
});
