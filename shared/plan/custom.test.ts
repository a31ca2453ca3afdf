import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainText } from '../messages/plain';
import { saved } from '../testing/planning';

const save = (name, members, replaces?) => ({ kind: 'save-custom', name, members, replaces });
const remove = (name) => ({ kind: 'delete-custom', name });
const active = (yaml, more = {}) => ({
  yaml: `${yaml}plugins:\n  enabled: [toolboard]\n`,
  pluginInstalled: true,
  ...more,
});
const refusalOf = (setup, intent) => saved(setup, intent).plan.refusals.map(({ message }) => plainText(message))[0];

const USED = `toolsets: [hermes-cli, desk]
platform_toolsets:
  telegram: [desk, todo] # the bot
custom_toolsets:
  # For reading
  desk: # my desk
    - web # pages
    - vision
  office: [desk, tts]
`;

describe('saving', () => {
  test('a new toolset installs the plugin and changes no platform', () => {
    const { config, changes, plan } = saved({ yaml: '' }, save('desk', ['file', 'web', 'file']));
    expect(config).toEqual({ custom_toolsets: { desk: ['file', 'web'] }, plugins: { enabled: ['toolboard'] } });
    expect(changes).toEqual({});
    expect(plan.pluginFiles).toBe('install');
  });

  test('a platform follows a toolset that it lists, also through another', () => {
    const setup = active(USED.replace('[desk, todo]', '[office]'));
    expect(saved(setup, save('desk', ['web', 'memory'], 'desk')).changes).toEqual({
      telegram: '+memory -vision_analyze',
    });
  });

  test('waking the plugin gives nothing to a platform that lists another toolset', () => {
    const yaml = 'platform_toolsets:\n  slack: [old]\ncustom_toolsets:\n  old: [terminal]\n';
    expect(saved({ yaml }, save('desk', ['terminal'])).changes).toEqual({});
  });

  test('taking a member out of a blocked toolset unblocks it', () => {
    const setup = active('agent:\n  disabled_toolsets: [risky]\ncustom_toolsets:\n  risky: [todo, memory]\n');
    const { changes, denials } = saved(setup, save('risky', ['memory'], 'risky'));
    expect(changes.telegram).toBe('+todo');
    expect(denials).toBeUndefined();
  });

  test('a rename reaches every use, and keeps the comments', () => {
    const { text, config, changes } = saved(active(USED), save('study', ['web', 'vision'], 'desk'));
    expect(config).toEqual(saved(active(USED.replaceAll('desk', 'study'))).config);
    expect(text.match(/#.*/g)).toEqual(USED.match(/#.*/g));
    expect(changes).toEqual({});
  });

  test('a rename reaches a block that is written as one name', () => {
    const setup = active('agent:\n  disabled_toolsets: risky\ncustom_toolsets:\n  risky: [todo]\n');
    expect(saved(setup, save('wary', ['todo'], 'risky')).config.agent.disabled_toolsets).toEqual(['wary']);
  });

  test.each(['yes', '123', 'constructor', 'pesquisa-ç'])('the name %s is read back as it was typed', (name) => {
    expect([...saved({ yaml: '' }, save(name, ['web'])).after.registry.custom.keys()]).toEqual([name]);
  });

  test.each([
    [save('a b', ['web']), 'A name has up to 64'],
    ...['web', 'all', 'no_mcp', 'notes', 'mcp-later', 'hermes-x', 'web_tools', 'read_file', 'office'].map((name) => [
      save(name, ['web']),
      `The name ${name} is taken`,
    ]),
    [save('x', []), 'at least one member'],
    [save('x', ['termnal']), 'Did you mean terminal?'],
    [save('x', ['read_file']), 'Its toolset is file'],
    [save('x', ['x']), 'x → x'],
    [save('desk', ['office'], 'desk'), 'desk → office → desk'],
    [save('study', ['office'], 'desk'), 'study → office → study'],
    [save('x', ['web'], 'gone'), 'called gone'],
    [remove('gone'), 'called gone'],
  ])('%j is refused with its cause', (intent, cause) => {
    expect(refusalOf(active(`${USED}mcp_servers:\n  notes: {command: x}\n`), intent)).toContain(cause);
  });

  test('an entry that is no list can be mended', () => {
    const setup = active('custom_toolsets:\n  desk: web\n');
    expect(saved(setup, save('desk', ['web'], 'desk')).config.custom_toolsets).toEqual({ desk: ['web'] });
  });
});

describe('deleting', () => {
  test('each use gets the members in its place', () => {
    const { config, changes } = saved(active(USED), remove('desk'));
    expect(config).toMatchObject({
      toolsets: ['hermes-cli'],
      platform_toolsets: { telegram: ['web', 'vision', 'todo'] },
    });
    expect(config.custom_toolsets).toEqual({ office: ['web', 'vision', 'tts'] });
    expect(changes).toEqual({});
  });

  test('without the plugin it gave nothing, so its members do not come on', () => {
    const { config, plan } = saved({ yaml: USED }, remove('desk'));
    expect(config.platform_toolsets.telegram).toEqual(['todo']);
    expect(plan.pluginNeed).toBeUndefined();
  });
});

test.each([remove('web'), save('mine', ['file'], 'web')])('%j leaves the uses of Hermes’ own web alone', (intent) => {
  const yaml = 'platform_toolsets:\n  slack: [web]\ncustom_toolsets:\n  web: [file]\n  desk: [web]\n';
  expect(saved(active(yaml), intent).config).toMatchObject({
    platform_toolsets: { slack: ['web'] },
    custom_toolsets: { desk: ['web'] },
  });
});

test.each([remove('desk'), save('study', ['web'], 'desk')])('%j is refused while a managed list names it', (intent) => {
  const setup = active(USED, { overlay: 'platform_toolsets:\n  slack: [desk]\n' });
  expect(refusalOf(setup, intent)).toContain('platform_toolsets.slack is set by the managed config');
});

test('a rename or a deletion gives no tool, and takes none while nothing is blocked', () => {
  const plain = ['web', 'file', 'browser', 'safe', 'coding', 'kanban', 'discord', 'spotify', 'notes', 'hermes-cli'];
  const some = (names, minLength = 0) => fc.uniqueArray(fc.constantFrom(...names), { minLength, maxLength: 3 });
  const list = some([...plain, 'desk', 'desk', 'desk', 'office', 'no_mcp']);
  const configs = fc.record({
    platform_toolsets: fc.record({ cli: list, telegram: list, api_server: list }),
    custom_toolsets: fc.record({ desk: some(plain, 1), office: some([...plain, 'desk'], 1) }),
    agent: fc.record({ disabled_toolsets: fc.constantFrom([], [], ['desk'], ['office'], ['web']) }),
    mcp_servers: fc.constant({ notes: { command: 'x' }, mail: { command: 'x' } }),
    plugins: fc.constant({ enabled: ['toolboard'] }),
  });
  const property = fc.property(configs, fc.boolean(), (config, pluginInstalled) => {
    const setup = { yaml: JSON.stringify(config), pluginInstalled, mcpTools: { notes: ['find'], mail: ['send'] } };
    const renames = pluginInstalled ? [save('study', config.custom_toolsets.desk, 'desk')] : [];
    for (const intent of [remove('desk'), ...renames]) {
      const { plan, changes, text } = saved(setup, intent);
      expect(plan.refusals).toEqual([]);
      expect(Object.values(changes).join()).toMatch(config.agent.disabled_toolsets.length > 0 ? /^[^+]*$/ : /^$/);
      expect(text).not.toMatch(/\bdesk\b/);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});

test('deleting a custom toolset is no wider without the plugin, since its members give the same tools', () => {
  const { plan, changes } = saved(active(USED), remove('desk'));
  expect([changes, plan.widerWithoutPlugin.size]).toEqual([{}, 0]);
});
