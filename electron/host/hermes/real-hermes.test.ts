import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { releaseForVersion } from '../../../shared/catalog/releases';
import { namesOf } from '../../../shared/testing/cases';
import { contentsOf } from '../testing/folders';
import { openHome } from './testing/homes';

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

const plugin = (folder, name, body) => ({
  [`plugins/${folder}/plugin.yaml`]: `name: ${name}\nversion: 1.0.0\n`,
  [`plugins/${folder}/__init__.py`]: `import os\n\ndef register(ctx):\n    ${body}\n`,
});
/** Its availability check would end Hermes. */
const registers = (tool, toolset) =>
  `ctx.register_tool(name="${tool}", toolset="${toolset}", handler=print, check_fn=lambda: os._exit(9), ` +
  `schema={"name": "${tool}", "description": "Tells the weather.", "parameters": {"type": "object"}})`;

describe.skipIf(!PYTHON)('a real Hermes (needs HERMES_PYTHON)', { timeout: 240_000 }, () => {
  test('agrees on every surface, and names a plugin’s tools', async () => {
    const files = {
      'config.yaml': CONFIG,
      '.env': 'HASS_TOKEN=secret\nXAI_API_KEY=secret\n',
      'cache/mcp_schema_cache.json': JSON.stringify(CACHE),
      ...plugin('some-folder', 'forecast', registers('get_weather', 'weather')),
      ...plugin('idle', 'idle', registers('get_idle', 'idle')),
      ...plugin('needy', 'needy', 'os.environ["NEEDY_KEY"]'),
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
    const selected = (surface) => namesOf(saved, saved.on(surface).selected);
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
});
