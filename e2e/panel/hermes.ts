import { spawn, spawnSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { CHECKOUT } from '../support/sandbox';
import type { Server } from './fixtures';

const PYTHON = process.env.HERMES_PYTHON;
const NAMESPACES = ['--map-root-user', '--net', '--pid', '--fork', '--kill-child', '--mount-proc'];

export const canRunHermes = () => Boolean(PYTHON) && spawnSync('unshare', [...NAMESPACES, 'true']).status === 0;

/** A real Hermes, cut off from the network. `proof/serve.py` passes the calls on. */
export function startHermes(scratch: string, home: string) {
  const env = {
    PATH: process.env.PATH,
    HOME: scratch,
    HERMES_HOME: home,
    HERMES_PYTHON: PYTHON,
    HERMES_DISABLE_LAZY_INSTALLS: '1',
    AWS_EC2_METADATA_DISABLED: 'true',
  };
  const child = spawn('unshare', [...NAMESPACES, PYTHON!, join(CHECKOUT, 'proof/serve.py')], { env, cwd: scratch });
  let log = '';
  child.stderr.on('data', (text: Buffer) => (log += text.toString()));
  const replies = new EventEmitter().setMaxListeners(0);
  createInterface(child.stdout).on('line', (line) => replies.emit(JSON.parse(line).id, JSON.parse(line)));

  let calls = 0;
  async function call(action: string, parameters: object = {}): Promise<unknown> {
    const id = String(++calls);
    if (child.stdin.writable) child.stdin.write(`${JSON.stringify({ id, action, with: parameters })}\n`);
    const [{ result, error }] = await once(replies, id);
    if (error !== undefined) throw new Error(error);
    return result;
  }

  const server: Server = {
    route: (profile, path, { method, body } = {}) =>
      call('call_route', { path: `${path}${path.includes('?') ? '&' : '?'}profile=${profile}`, method, body }),
    gateway: (method, params = {}) => call('call_gateway', { method, params }),
  };
  return {
    server,
    log: () => log,
    startBackend: () => call('start_backend'),
    startGateway: () => call('start_gateway'),
    signalBackend: (name: NodeJS.Signals) => call('signal_backend', { name }),
    signalBoards: (name: NodeJS.Signals) => call('signal_boards', { name }),
    stop: () => once(child.stdin.end() && child, 'exit'),
  };
}
