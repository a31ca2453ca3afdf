import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../host/testing/folders';
import { homeWith } from './testing/run';

function folderWith(program) {
  const name = process.platform === 'win32' ? `${program}.exe` : program;
  const folder = tempFolder({ [name]: '' });
  chmodSync(join(folder, name), 0o755);
  return folder;
}

/** This very process stands in for a gateway on this machine. */
function homeWithGateway({ gatewayPath, ownPath = '', config = '' }) {
  const { pid } = process;
  const home = homeWith({
    'config.yaml': config,
    '.env': 'TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=7\n',
    'gateway_state.json': JSON.stringify({ pid, gateway_state: 'running' }),
    [`toolboard/gateways/${pid}.json`]: JSON.stringify({ format: 1, pid, path: gatewayPath }),
  });
  process.env.PATH = ownPath;
  return home;
}

test('a program that only the gateway finds gives its tools only where the gateway serves', async () => {
  const { on } = homeWithGateway({ gatewayPath: folderWith('uvx') });
  expect((await on('telegram')).offered).toContain('browser_exec');
  expect((await on('cli')).offered).not.toContain('browser_exec');
});

test('one that only Toolboard finds gives the gateway none, and `why` names the gateway’s PATH', async () => {
  const { on, toolboard } = homeWithGateway({ gatewayPath: tempFolder(), ownPath: folderWith('uvx') });
  expect((await on('telegram')).offered).not.toContain('browser_exec');
  expect((await on('cli')).offered).toContain('browser_exec');
  expect((await toolboard('why browser_exec --platform telegram')).stdout).toContain('running gateway’s PATH');
});

test('a server’s program is missing if the gateway cannot find it', async () => {
  const [config, folder] = ['mcp_servers: {notes: {command: notes-server}}', folderWith('notes-server')];
  const findingsWith = async (paths) => (await homeWithGateway({ config, ...paths }).toolboard('check')).stdout;
  expect(await findingsWith({ gatewayPath: tempFolder(), ownPath: folder })).toContain('running gateway’s PATH');
  expect(await findingsWith({ gatewayPath: tempFolder() })).toContain('not found on this machine');
  expect(await findingsWith({ gatewayPath: folder })).not.toContain('The program of');
});

test('a guest’s folder that is on the gateway’s PATH is not harmless', async () => {
  const gatewayPath = tempFolder();
  const { json } = homeWithGateway({ gatewayPath });
  const { notes } = await json('folders --platform telegram --dry-run --install-plugin --write', gatewayPath);
  expect(notes.join()).toContain('holds programs that this machine runs');
});
