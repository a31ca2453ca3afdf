import { expect, test } from 'vitest';
import { MAX_CONFIG_BYTES, MAX_MCP_TOOLS } from '../../shared/config/limits';
import { TOOL_SETTINGS } from '../../shared/config/paths';

test('the router has the board’s tool settings and limits (`vitest run -u` writes them)', async () => {
  const paths = [...new Set(TOOL_SETTINGS.map((path) => path.join('.')))];
  const rules = { maxConfigBytes: MAX_CONFIG_BYTES, maxMcpTools: MAX_MCP_TOOLS, paths };
  await expect(`${JSON.stringify(rules, undefined, 2)}\n`).toMatchFileSnapshot(
    '../../hermes-plugin/dashboard/tool_settings.json',
  );
});
