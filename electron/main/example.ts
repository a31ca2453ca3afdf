import { app } from 'electron';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { RECORDS } from '../../shared/host/records';
import type { Failure } from '../../shared/host/host';
import { discard } from '../host/disk/scratch';
import { causeOf, fail } from '../host/faults';
import { locate, type Location } from '../host/locate';

const CONFIG = `# An example to play with. It is a scratch copy, and goes when Toolboard closes.

platform_toolsets:
  # My own phone: nearly everything but a shell.
  telegram:
    - web
    - file
    - code_execution
    - memory
    - todo
    - homeassistant # still waiting for a token
    - notes
  # A public server: no tool that reaches this machine. Access shows what still does.
  discord: [web, vision, no_mcp]
  cron: [web, file, terminal]

agent:
  disabled_toolsets:
    - computer_use

mcp_servers:
  notes:
    command: notes-mcp
    tools:
      exclude: [delete_note]
`;

/** The example's `.env`. Hermes uses a platform once it has a token that does not look like a placeholder. */
const ENV = `TELEGRAM_BOT_TOKEN=invented
TELEGRAM_ALLOWED_USERS=1001
DISCORD_BOT_TOKEN=invented
DISCORD_ALLOW_ALL_USERS=true
SLACK_BOT_TOKEN=invented
`;

const NOTES_TOOLS = Object.entries({
  search_notes: 'Finds the notes that mention some words.',
  read_note: 'Gives the text of one note.',
  write_note: 'Adds a note, or replaces one.',
}).map(([name, description]) => ({ name, description, inputSchema: { type: 'object' } }));

const FILES = {
  'config.yaml': CONFIG,
  '.env': ENV,
  [RECORDS.mcpCache.file]: JSON.stringify({ notes: { tools: NOTES_TOOLS } }),
};

export function createExampleHome(): Location | Failure {
  const folder = app.getPath('temp');
  try {
    const home = mkdtempSync(join(folder, 'toolboard-example-'));
    app.once('will-quit', () => discard(home));
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(join(home, name)), { recursive: true });
      writeFileSync(join(home, name), text);
    }
    const location = locate({ home });
    return location.kind === 'failed' ? location : { ...location, example: true };
  } catch (error) {
    return fail('shell.exampleFailed', { folder, cause: causeOf(error) });
  }
}
