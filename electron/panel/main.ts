// The entry of hermes-plugin/board/main.cjs: the board for the side panel. The relay starts it with a home and a
// description of Hermes' backend. Each line of its input and output is a number, a space and JSON.
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { createBoard } from '../../shared/board';
import type { RelayReply } from '../../shared/contract/relay';
import { createLocalHost } from '../host/local-host';
import { locateForPanel, type HermesBackend } from '../host/locate';
import { createReplier } from './replies';

/** The panel's version, which scripts/build-panel.mjs fills in. */
declare const PANEL_VERSION: string;

const OLDEST_NODE = 20;

const [home = '', backend = ''] = process.argv.slice(2);
const location = locateForPanel(home, JSON.parse(backend) as HermesBackend);
// The plugin that this program is part of is also the one that it installs in other profiles.
const board = createBoard(createLocalHost(location, { pluginSource: dirname(__dirname) }));
const replyTo = createReplier(board, location.configPath, PANEL_VERSION);
const isNodeTooOld = Number.parseInt(process.versions.node) < OLDEST_NODE;

const saves = new Set<Promise<unknown>>();

async function serve(line: string) {
  const number = line.slice(0, line.indexOf(' '));
  const request: { call?: unknown } = JSON.parse(line.slice(number.length));
  const replying = isNodeTooOld ? Promise.resolve<RelayReply<never>>({ outage: 'no-node' }) : replyTo(request);
  const sent = replying.then(
    (reply) => new Promise((resolve) => process.stdout.write(`${number} ${JSON.stringify(reply)}\n`, resolve)),
  );
  if (request.call === 'save' || request.call === 'saveProfiles') saves.add(sent);
  await sent;
  saves.delete(sent);
}

/**
 * Exits once any running save has finished. Exiting ends the programs that the board started, and removes their scratch
 * folders.
 */
async function end() {
  await Promise.all(saves);
  process.exit();
}

// If the backend has died, writing a reply fails. That error must not cut a save short.
process.stdout.on('error', () => {});
createInterface({ input: process.stdin })
  .on('line', (line) => void serve(line))
  .on('close', () => void end());
