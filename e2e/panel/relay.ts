import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { CHECKOUT } from '../support/sandbox';

/** The arguments of Hermes Desktop's `ctx.rest`. */
export type RestRequest = [path: string, options?: { method?: string; body?: unknown }];

export type Relay = Awaited<ReturnType<typeof startRelay>>;

/** The plugin's real relay and the built board, on loopback and without Hermes. */
export async function startRelay() {
  const server = join(CHECKOUT, 'plugin-tests', 'api_server.py');
  const child = spawn(process.env.TOOLBOARD_PYTHON!, [server], { stdio: ['pipe', 'pipe', 'inherit'] });
  const [port] = await Promise.race([once(child.stdout, 'data'), once(child.stdout, 'end')]);
  if (!port) throw new Error('The relay did not start');
  const origin = `http://127.0.0.1:${Number(port)}`;

  async function request(...[path, { method, body } = {}]: RestRequest): Promise<unknown> {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(origin + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
    return response.json();
  }

  return {
    origin,
    /** Calls a route as the desktop app does on a backend that serves several profiles. */
    route: (profile: string, ...[path, options]: RestRequest) =>
      request(`/api/plugins/toolboard${path}&profile=${profile}`, options),
    /** As if the backend had been started with these variables. */
    restart: (body: NodeJS.ProcessEnv) => request('/restart', { method: 'PUT', body }),
    killBoards: () => request('/kill-boards', { method: 'PUT' }),
    stop: () => void child.stdin.end(),
  };
}
