import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import type { Rest } from '../rest-host';

export const PYTHON = process.env.TOOLBOARD_PYTHON;

const SERVER = fileURLToPath(new URL('../../../plugin-tests/api_server.py', import.meta.url));

export type Router = Awaited<ReturnType<typeof startRouter>>;

/** The plugin's real routes, on loopback and without Hermes. */
export async function startRouter() {
  const child = spawn(PYTHON!, [SERVER], { stdio: ['pipe', 'pipe', 'inherit'] });
  const [port] = await Promise.race([once(child.stdout, 'data'), once(child.stdout, 'end')]);
  if (!port) throw new Error('The router did not start');

  const request: Rest = async <Answer>(...[path, { method, body } = {}]: Parameters<Rest>) => {
    const response = await fetch(`http://127.0.0.1:${Number(port)}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
    return (await response.json()) as Answer;
  };

  /** Calls a route as the desktop app does on a backend that serves several profiles. */
  function restFor(profile?: string): Rest {
    return (path, options) => {
      const scope = profile ? `${path.includes('?') ? '&' : '?'}profile=${profile}` : '';
      return request(`/api/plugins/toolboard${path}${scope}`, options);
    };
  }

  return {
    restFor,
    /** As if the backend had been started with these variables. */
    setEnvironment: (body: NodeJS.ProcessEnv) => request('/environment', { method: 'PUT', body }),
    stop: () => void child.stdin.end(),
  };
}
