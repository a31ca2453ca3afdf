import { describe, expect, test } from 'vitest';
import { blockedTools } from '../resolve/reach';
import { namesOf } from '../testing/cases';
import { everywhere, off, on, saved, tool } from '../testing/planning';

const SERVERS = 'mcp_servers:\n  a: {command: x}\n  b: {command: y}\n  c: {command: z}\n';
const mcpTools = { a: ['one', 'two'], b: ['three'], c: ['four'] };
const list = (key, names, rest = '') => ({ yaml: `platform_toolsets:\n  ${key}: [${names}]\n${rest}`, mcpTools });
const chosen = (config) =>
  Object.fromEntries(config.platforms.map((column) => [column, namesOf(config, config.on(column).chosen)]));

/** Saves each intent by itself. */
const inTurn = (setup, ...intents) => intents.reduce(({ next }, intent) => saved(next, intent), { next: setup });

describe('a block that is saved and then lifted', () => {
  test.each([
    ['browser', { yaml: '' }],
    ['browser', list('cli', 'web, browser, todo')],
    ['terminal', list('cli', 'coding')],
    ['kanban', { yaml: 'toolsets: [hermes-cli, kanban]\n' }],
    ['mcp-a', list('discord', 'web, a', SERVERS)],
    ['mcp-*', list('discord', 'web, a', SERVERS)],
  ])('gives %s back to those who had it: %j', (name, setup) => {
    const blocked = saved(setup, everywhere(name, 'blocked'));
    expect(blocked.changes).not.toEqual({});
    const lifted = saved(blocked.next, everywhere(name, 'unblocked'));
    expect([chosen(lifted.after), lifted.denials]).toEqual([chosen(blocked.before), undefined]);
  });

  test('leaves the usual names in the lists', () => {
    const names = ['browser', 'mcp-a', 'mcp-b'];
    const { config } = inTurn(
      list('cli', 'web, browser, a, b', SERVERS),
      ...['blocked', 'unblocked'].flatMap((to) => names.map((name) => everywhere(name, to))),
    );
    expect(config.platform_toolsets.cli.toSorted()).toEqual(['a', 'b', 'browser', 'web']);
  });

  test('gives no server to a list whose no_mcp had kept it out', () => {
    const setup = list('discord', 'web, a, no_mcp', SERVERS);
    const { changes } = inTurn(setup, everywhere('mcp-a', 'blocked'), everywhere('mcp-a', 'unblocked'));
    expect(Object.keys(changes)).not.toContain('discord');
  });
});

describe('a block that was written by hand', () => {
  test('gives the server to the list that names it, and takes no other away', () => {
    const setup = list('discord', 'web, a', SERVERS.replace('command: x', 'enabled: false'));
    expect(saved(setup, everywhere('mcp-a', 'unblocked')).changes.discord).toBe('+mcp__a__one +mcp__a__two');
  });

  test('gives the browser back, and keeps web_search blocked without the plugin', () => {
    const result = saved({ yaml: 'agent:\n  disabled_toolsets: [browser]\n' }, everywhere('browser', 'unblocked'));
    expect(result.changes.telegram).toContain('+browser_navigate');
    expect(result.config).toEqual({ agent: { disabled_toolsets: ['search'] } });
  });
});

describe('two utilities behind one switch', () => {
  const tools = [{ name: 'one' }, ...['list_prompts', 'get_prompt'].map((name) => ({ name, utility: true }))];
  const setup = {
    yaml: 'mcp_servers:\n  a:\n    tools: {prompts: false}\n',
    home: { mcpTools: [{ server: 'a', tools }], pluginToolsets: [], pluginServers: [] },
  };
  const [listPrompts, getPrompt] = ['mcp__a__list_prompts', 'mcp__a__get_prompt'];
  const ticked = saved(setup, everywhere(tool(listPrompts), 'unblocked'));

  test('are told apart by one denial', () => {
    expect(ticked.denials).toEqual({ disabled_tools: { all: [getPrompt] } });
    expect(new Set(Object.values(ticked.changes))).toEqual(new Set([`+${listPrompts}`]));
    expect(namesOf(ticked.after, blockedTools(ticked.after))).toEqual([getPrompt]);
  });

  test('also when one platform alone gets one', () => {
    const { changes, denials } = saved(setup, on(tool(listPrompts), 'telegram', 'unblock'));
    expect([changes, denials.disabled_tools.all]).toEqual([{ telegram: `+${listPrompts}` }, [getPrompt]]);
  });

  test.each([
    [getPrompt, 'unblocked', true],
    [listPrompts, 'blocked', false],
  ])('need no denial once %s is %s too', (name, to, prompts) => {
    const { config, denials } = saved(ticked.next, everywhere(tool(name), to));
    expect([config.mcp_servers.a.tools, denials]).toEqual([{ prompts }, undefined]);
  });
});

describe('a platform that is given a custom toolset', () => {
  const OPS = `custom_toolsets:\n  ops: [terminal, file, todo]\n${SERVERS}`;
  const preset = (column) => ({ kind: 'preset', column, preset: 'ops' });
  const edit = (...members) => ({ kind: 'save-custom', name: 'ops', replaces: 'ops', members });

  test.each([
    ['telegram', 'web', [on('ops')]],
    ['telegram', '', [on('ops')]],
    ['telegram', 'web', [preset('telegram')]],
    ['telegram', 'terminal, file, todo', [preset('telegram')]],
    ['telegram', 'ops, terminal', [preset('telegram')]],
    ['cli', 'hermes-cli', [preset('cli')]],
    ['telegram', 'web', [on('ops'), off('web')]],
    ['telegram', 'web', [preset('telegram'), off('todo')]],
    ['cli', 'web', [preset('cli'), everywhere('todo', 'blocked')]],
  ])('follows its edits: %s [%s] after %j', (key, names, intents) => {
    const { changes } = inTurn(list(key, names, OPS), ...intents, edit('file', 'todo', 'video'));
    expect(changes[key]).toBe('+video_analyze -process -terminal');
  });

  test('follows it even if it had all of its tools', () => {
    const given = saved(list('slack', 'hermes-slack', OPS), on('ops'), on('ops', 'slack'));
    expect(saved(given.next, edit('file', 'video')).changes).toEqual({
      telegram: '+video_analyze',
      slack: '+video_analyze',
    });
  });

  test('loses a server with it, after another server was switched', () => {
    const intents = [edit('todo', 'a'), on('ops'), on('mcp-b'), edit('todo')];
    expect(inTurn(list('telegram', 'web, no_mcp', OPS), ...intents).changes).toEqual({
      telegram: '-mcp__a__one -mcp__a__two',
    });
  });

  test('stops listing it when it is switched off', () => {
    const { config, denials } = inTurn(list('telegram', 'web', OPS), on('ops'), off('ops'));
    expect([config.platform_toolsets.telegram, denials]).toEqual([['web'], undefined]);
  });
});

test('all servers at once end as one by one', () => {
  const setup = list('telegram', 'web, b', SERVERS);
  const toggles = [on, off, (name) => everywhere(name, 'blocked'), (name) => everywhere(name, 'on')];
  for (const toggle of toggles) {
    const oneByOne = saved(setup, ...['mcp-a', 'mcp-b', 'mcp-c'].map((name) => toggle(name)));
    expect(saved(setup, toggle('mcp-*')).changes).toEqual(oneByOne.changes);
  }
});
