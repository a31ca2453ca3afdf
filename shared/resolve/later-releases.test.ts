import { describe, expect, test } from 'vitest';
import { pickCatalog } from '../home/catalog-choice';
import { dialectOf } from '../home/files';
import { namesOf, configOf } from '../testing/cases';
import { off, on, saved, tool } from '../testing/planning';
import { deferredTools } from './deferred';
import { resolveSession } from './resolve-column';

const releaseOf = (version) => pickCatalog({ installation: { version } }).catalog;
const mcpTools = { notes: ['read'], mail: ['send'], web: ['fetch'] };
const setup = (version, yaml, more) => ({ release: releaseOf(version), yaml, mcpTools, ...more });
const chosen = (config, column) => namesOf(config, config.on(column).chosen);
const list = (key, names) => `platform_toolsets:\n  ${key}: ${names}\n`;
const disabled = (names) => `agent:\n  disabled_toolsets: ${names}\n`;
const servers = (notes = '') => `mcp_servers:\n  notes: {${notes}}\n  mail: {}\n`;
const WEB_SERVER = 'mcp_servers:\n  web: {}\n';

describe('each rule starts with its release', () => {
  // prettier-ignore
  test.each([
    ['cron keeps memory', '0.20.4', '0.20.5', '', 'cron', '+memory'],
    ['bfl is gone', '0.20.4', '0.20.6', list('slack', '[file]'), 'slack', '-bfl_flux3_get_result'],
    ['blocking browser spares search', '0.21.0', '0.21.1', disabled('[browser]'), 'cli', '+web_search'],
    ['a listed kanban is shown', '0.21.1', '0.21.3', list('slack', '[file, kanban]'), 'slack', '+kanban_show'],
    ['a saved list beats the kanban opt-in', '0.21.1', '0.21.3', `toolsets: [kanban]\n${list('slack', '[file]')}`, 'slack', '-kanban_show'],
    ['connections is on by default', '0.21.3', '0.21.4', '', 'acp', '+manage_connections'],
    ['ACP has a list', '0.21.4', '0.21.5', list('acp', '[file]'), 'acp', '-terminal'],
    ['ACP honours blocks', '0.21.4', '0.21.5', disabled('[terminal]'), 'acp', '-terminal'],
    ['ACP takes a server for the toolset of its name', '0.21.4', '0.21.5', list('acp', '[web]') + WEB_SERVER, 'acp', '-web_extract'],
    ['and later has both', '0.22.0', '0.23.0', list('acp', '[web]') + WEB_SERVER, 'acp', '+web_extract'],
    ['a server joins the toolset of its name', '0.21.5', '0.22.0', list('slack', '[web, no_mcp]') + WEB_SERVER, 'slack', '+mcp__web__fetch'],
    ['a string can be a list', '0.21.5', '0.22.0', list('slack', `"['file']"`), 'slack', '-terminal'],
    ['hermes is a name', '0.21.5', '0.22.0', list('slack', '[hermes]'), 'slack', '+terminal'],
    ['an emptied name is dropped', '0.21.5', '0.22.0', disabled('[debugging]'), 'api_server', '-terminal'],
    ['Desktop gets the catalog', '0.21.5', '0.22.0', '', 'desktop', '+manage_catalog'],
    ['mcp-<server> narrows', '0.22.0', '0.23.0', list('slack', '[file, mcp-notes]') + servers(), 'slack', '-mcp__mail__send'],
    ['no_mcp removes mcp-<server>', '0.22.0', '0.23.0', list('slack', '[mcp-notes, no_mcp]') + servers(), 'slack', '-mcp__notes__read'],
    ['a disabled server narrows', '0.22.0', '0.23.0', list('slack', '[notes]') + servers('enabled: false'), 'slack', '-mcp__mail__send'],
    ['an empty include is nothing', '0.21.5', '0.22.0', servers('tools: {include: []}'), 'cli', '-mcp__notes__read'],
    ['the step-by-step browser leaves the core', '0.22.5', '0.22.6', '', 'cli', '-browser_click'],
    ['and is Camofox’s, which switches itself on', '0.22.5', '0.22.6', 'plugins: {enabled: [camofox]}\n', 'webhook', '+browser_click'],
    ['TUI honours blocks', '0.22.0', '0.23.0', list('cli', '[coding]') + disabled('[terminal]'), 'tui', '-terminal'],
    ['an empty list gives Desktop nothing', '0.22.0', '0.23.0', list('cli', '[]'), 'desktop', '-terminal'],
  ])('%s', (_, before, since, yaml, column, change) => {
    const has = (version) => chosen(configOf(setup(version, yaml)), column).includes(change.slice(1));
    expect([has(before), has(since)]).toEqual(change.startsWith('+') ? [false, true] : [true, false]);
  });

  test('a session’s --toolsets is read like a list', () => {
    const session = (version) => {
      const config = configOf(setup(version, servers()));
      return namesOf(config, resolveSession(config, ['search']).selected);
    };
    expect(session('0.22.0')).toEqual(['web_search']);
    expect(session('0.23.0')).toEqual(['mcp__mail__send', 'mcp__notes__read', 'web_search']);
  });

  test('the desktop’s tools are no longer deferred', () => {
    const defers = (version) => {
      const config = configOf(setup(version, ''));
      return namesOf(config, deferredTools(config)).includes('focus_pane');
    };
    expect(['0.20.3', '0.20.4'].map(defers)).toEqual([true, false]);
  });

  test('YAML is read strictly', () => {
    expect(['0.21.5', '0.22.0'].map((version) => dialectOf(releaseOf(version)))).toEqual(['pyyaml', 'ruamel']);
  });
});

describe('on the newest release', () => {
  const newest = (yaml, more) => configOf(setup('0.23.0', yaml, more));

  test('the API server still keeps blocked tools that a wide or legacy name brings', () => {
    for (const name of ['all', 'coding', 'terminal_tools'])
      expect(chosen(newest(list('api_server', `[${name}]`) + disabled('[terminal]')), 'api_server')).toContain(
        'terminal',
      );
  });

  test('a desktop-only toolset reaches nothing else, and no wildcard brings it', () => {
    const listed = newest(list('cli', '[file, onboarding]'));
    expect(['cli', 'tui', 'desktop'].filter((key) => chosen(listed, key).includes('setup_beat'))).toEqual(['desktop']);
    expect(chosen(newest(list('cli', '[all]')), 'desktop')).not.toContain('setup_beat');
  });

  test('an empty list leaves TUI its own toolset', () => {
    expect(chosen(newest(list('cli', '[]')), 'tui')).toEqual(['desktop_project']);
  });

  test('the kanban opt-in reaches a platform without a list', () => {
    expect(chosen(newest('toolsets: [kanban]\n'), 'slack')).toContain('kanban_show');
    expect(chosen(newest(''), 'slack')).not.toContain('kanban_show');
  });

  test('a separate plugin counts only where it is enabled or recorded', () => {
    const home = { pluginToolsets: ['homeassistant'], pluginServers: [], mcpTools: [] };
    const has = (config) => [
      config.platforms.includes('homeassistant'),
      chosen(config, 'webhook').includes('ha_get_state'),
    ];
    expect(has(newest('', { env: ['HASS_TOKEN'] }))).toEqual([false, false]);
    expect(has(newest('plugins:\n  enabled: [homeassistant]\n'))).toEqual([true, true]);
    expect(has(newest('', { home }))).toEqual([true, true]);
    expect(has(newest('plugins:\n  disabled: [homeassistant]\n', { home }))).toEqual([false, false]);
  });

  test('Yuanbao switches itself on unless it is known, and Spotify waits to be listed', () => {
    const config = newest(
      'plugins:\n  enabled: [platforms/yuanbao, spotify]\nknown_plugin_toolsets:\n  slack: [yuanbao]\n',
    );
    const having = (key) => chosen(config, key).filter((name) => ['yb_send_dm', 'spotify_search'].includes(name));
    expect([having('telegram'), having('slack')]).toEqual([['yb_send_dm'], []]);
  });

  test('tools are deferred by name, and the config can replace the names', () => {
    const deferred = (yaml) => {
      const config = newest(yaml);
      const probes = ['todo_list', 'terminal', 'react_to_message', 'gui_tour', 'x_search'];
      return namesOf(config, deferredTools(config)).filter((name) => probes.includes(name));
    };
    expect(deferred('')).toEqual(['gui_tour', 'todo_list', 'x_search']);
    expect(deferred('tools:\n  tool_search:\n    defer: [terminal]\n')).toEqual(['terminal', 'x_search']);
    expect(deferred('tools:\n  tool_search: false\n')).toEqual([]);
  });
});

test('a catalog file’s version picks the rules, and its flags override them', () => {
  const file = { ...releaseOf('0.20.4'), hermesVersion: '0.23.0' };
  const config = (catalog) =>
    configOf({ yaml: list('acp', '[search]'), release: pickCatalog({ file: catalog }).catalog });
  expect(chosen(config(file), 'acp')).toEqual(['web_search']);
  expect(chosen(config(file), 'slack')).not.toContain('kanban_show');
  expect(chosen(config({ ...file, rules: { acpHasList: false } }), 'acp')).toContain('terminal');
});

test('a server called catalog is not Desktop’s own on 0.20', () => {
  const yaml = `${list('cli', '[file, no_mcp]')}mcp_servers:\n  catalog: {}\n`;
  expect(chosen(configOf({ yaml, mcpTools: { catalog: ['find'] } }), 'desktop')).not.toContain('mcp__catalog__find');
});

describe.each(['0.21.0', '0.21.3', '0.22.0', '0.23.0'])('guards on %s', (version) => {
  test.each([
    ['a switch', off('terminal', 'slack')],
    ['a preset', { kind: 'preset', column: 'slack', preset: 'safe' }],
    ['a copy', { kind: 'copy', column: 'slack', from: 'webhook' }],
  ])('%s keeps out what an update or a plugin would switch on', (_, intent) => {
    const { config, text, before, after } = saved(setup(version, '_config_version: 44\n'), intent);
    const keepsConnections = config.platform_toolsets.slack.includes('connections');
    expect(config.known_builtin_toolsets?.slack.includes('connections') ?? false).toBe(!keepsConnections);
    expect([...after.inventory.rows.keys()]).toEqual([...before.inventory.rows.keys()]);
    const updated = configOf(setup('0.23.0', `${text}plugins:\n  enabled: [homeassistant, yuanbao]\n`));
    expect(chosen(updated, 'slack').filter((name) => /^(ha|yb)_/.test(name))).toEqual([]);
    expect(chosen(updated, 'signal')).toContain('ha_call_service');
  });
});

test('0.20 gets no guards', () => {
  expect(saved(setup('0.20.4', '_config_version: 38\n'), off('terminal')).config.known_plugin_toolsets).toBeUndefined();
});

test('kanban is switched on by its list, without the opt-in or the plugin', () => {
  const { config, changes } = saved(setup('0.21.3', ''), on('kanban', 'slack'));
  expect([config.toolsets, config.plugins, Object.keys(changes)]).toEqual([undefined, undefined, ['slack']]);
});

describe('a denial survives a renaming', () => {
  test.each([
    ['process', 'process_manage', 'slack'],
    ['tour', 'gui_tour', 'desktop'],
    ['read_preview', 'desktop_preview', 'desktop'],
  ])('%s and %s', (old, current, column) => {
    const deniedAfter = (from, name, to) => {
      const { next } = saved(setup(from, ''), off(tool(name), column));
      const config = configOf({ ...next, release: releaseOf(to) });
      const { selected, allowed } = config.on(column);
      return namesOf(config, selected & ~allowed);
    };
    expect(deniedAfter('0.20.4', old, '0.23.0')).toEqual([current]);
    expect(deniedAfter('0.23.0', current, '0.20.4')).toContain(old);
  });

  test('and can be lifted under the new name', () => {
    const { next } = saved(setup('0.20.4', ''), off(tool('process')));
    const { changes } = saved({ ...next, release: releaseOf('0.23.0') }, on(tool('process_manage')));
    expect(changes).toEqual({ telegram: '+process_manage' });
  });
});
