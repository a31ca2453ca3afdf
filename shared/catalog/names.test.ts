import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import table from '../../hermes-plugin/runtime/names.json';
import { createInventory } from '../resolve/inventory';
import { HOST_PYTHON_TOOL, ROWS_KNOWN_TO_PLUGIN, SHELL_TOOL, shortened } from './names';
import { RELEASES } from './releases';

const inventoryOf = (catalog, more = {}) =>
  createInventory({
    catalog,
    servers: [],
    listings: new Map(),
    named: [],
    pluginToolsets: [],
    unrecognised: [],
    ...more,
  });

test('the plugin’s table has each of Hermes’ tools in the row that the board gives it', () => {
  const tools = RELEASES.flatMap(({ catalog }) => [...inventoryOf(catalog).tools.values()]);
  expect(tools.length).toBeGreaterThan(100);
  const missing = tools.filter(({ name, row }) => !ROWS_KNOWN_TO_PLUGIN[row]?.includes(name));
  expect(missing.map(({ name, row }) => `${row}: ${name}`)).toEqual([]);
  expect(table.needs[HOST_PYTHON_TOOL]).toBe(SHELL_TOOL);
});

test('an MCP name past 64 characters is one tool, whole or cut', () => {
  const name = 'x'.repeat(54);
  const whole = `mcp__docs__${name}`;
  const cut = `${whole.slice(0, 55)}_${createHash('sha256').update(whole).digest('hex').slice(0, 8)}`;
  expect([whole, whole.slice(0, 64), cut].map(shortened)).toEqual([cut, whole.slice(0, 64), cut]);
  const { setOf, toolsIn } = inventoryOf(RELEASES[0].catalog, {
    servers: [{ name: 'docs', exclude: [] }],
    listings: new Map([['docs', [{ name }]]]),
  });
  for (const written of [whole, cut]) expect(toolsIn(setOf([written]))).toMatchObject([{ name: whole }]);
});
