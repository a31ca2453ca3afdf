import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { releaseForVersion } from '../../../shared/catalog/releases';
import { namesOf } from '../../../shared/testing/cases';
import { contentsOf } from '../testing/folders';
import { openHome } from './testing/homes';
import { plugin, registers } from './testing/plugins';

/** Hermes is found by its launcher, which lies beside its Python. */
const PYTHON = process.env.HERMES_PYTHON;

const CONFIG = `platform_toolsets:
  telegram: [web, desk, notes]
  slack: [file, no_mcp]
  api_server: [coding, mcp-notes]
known_plugin_toolsets:
  slack: [weather]
custom_toolsets:
  desk: [terminal, todo]
agent:
  disabled_toolsets: [browser]
mcp_servers:
  notes: {command: never-started, tools: {exclude: ['drop*'], prompts: false}}
  paused: {command: never-started, enabled: false}
  unlisted: {command: never-started}
plugins:
  enabled: [toolboard, forecast, needy]
`;

const utility = (key) => ({ schema: { name: `mcp__notes__${key}` }, handler_key: key });
const CACHE = {
  notes: {
    tools: [{ name: 'read-note', description: 'Logs in as planted' }, { name: 'drop_note' }],
    utility_tools: ['list_resources', 'get_prompt'].map(utility),
  },
  paused: { tools: [{ name: 'wake' }] },
};

describe.skipIf(!PYTHON)('a real Hermes (needs HERMES_PYTHON)', { timeout: 240_000 }, () => {
  test('agrees on every column, and names a plugin’s tools', async () => {
    const files = {
      'config.yaml': CONFIG,
      '.env': 'HASS_TOKEN=secret\nXAI_API_KEY=secret\n',
      'cache/mcp_schema_cache.json': JSON.stringify(CACHE),
      ...plugin('forecast', registers('get_weather', 'weather'), '', 'some-folder'),
      ...plugin('idle', registers('get_idle', 'idle')),
      ...plugin('needy', 'os.environ["NEEDY_KEY"]'),
    };
    const env = { PATH: dirname(PYTHON), HERMES_DESKTOP_PYTHON: PYTHON };
    const { home, host, ask, snapshot } = openHome(files, env);
    await host.installPlugin();
    const before = contentsOf(home);

    const status = await ask();
    expect(status).toMatchObject({ failure: undefined, differences: [], state: 'confirmed', unloaded: ['needy'] });
    expect(contentsOf(home)).toEqual({
      ...before,
      toolboard: expect.anything(),
      'toolboard/.gitignore': '*\n',
      'toolboard/hermes.json': expect.not.stringMatching(/:"secret"|planted/u),
    });

    const { saved, toolsThatAre } = await snapshot();
    expect(namesOf(saved, toolsThatAre('unknown', 'cli'))).toContain('get_weather');
    expect(namesOf(saved, toolsThatAre('unknown', 'cli'))).not.toContain('memory');
    const selected = (column) => namesOf(saved, saved.on(column).selected);
    expect(selected('telegram')).toEqual(
      expect.arrayContaining(['get_weather', 'terminal', 'mcp__notes__read_note', 'mcp__notes__list_resources']),
    );
    expect(selected('slack')).not.toContain('get_weather');
    expect(saved.inventory.rows.get('weather')).toMatchObject({
      kind: 'plugin',
      tools: [{ name: 'get_weather', description: 'Tells the weather.' }],
    });
    const shipped = Object.keys(releaseForVersion(status.version).catalog.tools);
    expect(Object.keys(saved.catalog.tools)).toEqual([...shipped, 'get_weather'].toSorted());
  });

  test('covers a context engine, a tool that joins a toolset, and a plugin that waits for its key', async () => {
    const engine = `from agent.context_engine import ContextEngine
    class Recall(ContextEngine):
        name = "recall"
        update_from_response = should_compress = compress = print
        def get_tool_schemas(self): return [{"name": "recall_find"}]
    ctx.register_context_engine(Recall())`;
    const files = {
      'config.yaml': `context: {engine: recall}
plugins: {enabled: [recall, deep, keyed, silent]}
platform_toolsets: {cli: [todo], telegram: [todo]}
`,
      '.env': 'SHED_KEY=secret\n',
      ...plugin('recall', engine),
      ...plugin('deep', registers('deep_search', 'web')),
      ...plugin('keyed', `if os.getenv("SHED_KEY"): ${registers('shed_open', 'shed')}`, 'requires_env: [SHED_KEY]'),
      ...plugin('silent', 'pass'),
    };
    const { ask, snapshot } = openHome(files, { PATH: dirname(PYTHON), HERMES_DESKTOP_PYTHON: PYTHON });
    expect(await ask()).toMatchObject({ state: 'confirmed', unloaded: ['silent'] });
    const { saved } = await snapshot();
    const selected = (column) => namesOf(saved, saved.on(column).selected);
    expect(selected('telegram')).toEqual(
      expect.arrayContaining(['recall_find', 'deep_search', 'web_search', 'shed_open']),
    );
    expect(selected('acp')).not.toContain('recall_find');
  });
});
