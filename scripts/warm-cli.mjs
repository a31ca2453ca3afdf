// Runs the built command line on a scratch home, and keeps what V8 compiled for it.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import cli from '../bin/cli.js';

/** It has each YAML form that configs commonly use, so that the parser's code for it runs. */
const CONFIG = `# A comment
model: { default: "quoted\\n", provider: 'auto', temperature: 0.5, stream: true, limit: 10, base_url: null }
agent:
  prompt: |
    A block.
  disabled_toolsets: [tts]
platform_toolsets:
  cli:
    - hermes-cli # another
  telegram: [web, file, notes]
mcp_servers:
  notes:
    command: notes
    tools: { exclude: [delete_*] }
`;

const home = mkdtempSync(join(tmpdir(), 'toolboard-'));
try {
  Object.assign(process.env, { HOME: home, USERPROFILE: home, HERMES_HOME: home });
  writeFileSync(join(home, 'config.yaml'), CONFIG);
  writeFileSync(join(home, '.env'), 'TELEGRAM_BOT_TOKEN=example\n');
  for (const line of ['list', 'list --json', 'why terminal --platform telegram']) await cli.run(line.split(' '));
  cli.keepCode();
} finally {
  rmSync(home, { recursive: true });
}
