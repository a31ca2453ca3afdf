import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { tempFolder, writeFiles } from '../../host/testing/folders';
import { PLUGIN_SOURCE } from '../../host/testing/plugin';
import { run } from '../main';

const packageRoot = fileURLToPath(new URL('../../..', import.meta.url));
export const pluginSource = PLUGIN_SOURCE;

/** A home with these files, and the command line run on it with nothing of the user's environment. */
export function homeWith(files) {
  const home = tempFolder(files);
  const { env } = process;
  process.env = {
    HOME: home,
    USERPROFILE: home,
    HERMES_HOME: home,
    HERMES_MANAGED_DIR: join(home, 'managed'),
    PATH: '',
    LANG: 'C',
    // Windows has no temporary folder, and Python no random numbers, without these.
    ...(process.platform === 'win32' && { TEMP: env.TEMP, SystemRoot: env.SystemRoot }),
  };
  onTestFinished(() => void (process.env = env));

  async function toolboard(line, ...more) {
    const output = { stdout: '', stderr: '' };
    const spies = ['stdout', 'stderr'].map((stream) =>
      vi.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((output[stream] += text))),
    );
    try {
      const code = await run([...line.split(' '), ...more], { packageRoot, pluginSource });
      return { code, ...output };
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
  }
  const json = async (line, ...more) => JSON.parse((await toolboard(line, ...more, '--json')).stdout);
  return {
    home,
    toolboard,
    json,
    on: async (surface) => (await json('list')).surfaces[surface],
    config: () => readFileSync(join(home, 'config.yaml'), 'utf8'),
    write: (more) => writeFiles(home, more),
  };
}

export const mcpCache = (servers) => ({
  'cache/mcp_schema_cache.json': JSON.stringify(
    Object.fromEntries(
      Object.entries(servers).map(([name, tools]) => [name, { tools: tools.map((tool) => ({ name: tool })) }]),
    ),
  ),
});
