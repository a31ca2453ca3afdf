import { createHmac, randomBytes } from 'node:crypto';
import type { Launch } from '../../../shared/config/launch/launch';
import type { ServerLister } from '../../../shared/host/server-lister';
import { fail } from '../faults';
import type { Location } from '../locate';
import { resolveLaunch } from './resolve';

export function createServerLister(location: Location, env: NodeJS.ProcessEnv): ServerLister {
  const key = randomBytes(32);
  let running: AbortController | undefined;

  function resolve(server: string, launch: Launch) {
    const resolved = resolveLaunch(location, env, server, launch);
    if (resolved.kind === 'failed') return resolved;
    const ticket = createHmac('sha256', key)
      .update(JSON.stringify([server, launch, resolved.target]))
      .digest('hex');
    return { ...resolved, ticket };
  }

  const cancel = () => running?.abort();

  return {
    async prepare(server, launch) {
      const resolved = resolve(server, launch);
      return resolved.kind === 'failed'
        ? resolved
        : { kind: 'prepared', ticket: resolved.ticket, unset: resolved.unset };
    },
    async list(server, launch, ticket) {
      cancel();
      const { signal } = (running = new AbortController());
      const resolved = resolve(server, launch);
      if (resolved.kind === 'failed') return resolved;
      if (resolved.ticket !== ticket) return fail('servers.failed.changed');
      // The MCP client takes 75 ms to load, which only a listing should pay.
      return (await import('./client')).listTools(resolved, launch, signal);
    },
    cancel,
  };
}
