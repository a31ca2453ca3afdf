import { createHmac, randomBytes } from 'node:crypto';
import type { Launch } from '../../../shared/servers/launch';
import type { ServerLister } from '../../../shared/servers/lister';
import { fail } from '../faults';
import type { Location } from '../locate';

/** The rest is loaded on first use: the MCP client is larger than all else together. */
export function createServerLister(location: Location, env: NodeJS.ProcessEnv): ServerLister {
  let key: Buffer | undefined;
  let running: AbortController | undefined;

  async function resolve(server: string, launch: Launch) {
    const resolved = (await import('./resolve')).resolveLaunch(location, env, server, launch);
    if (resolved.kind === 'failed') return resolved;
    key ??= randomBytes(32);
    const ticket = createHmac('sha256', key)
      .update(JSON.stringify([server, launch, resolved.target]))
      .digest('hex');
    return { ...resolved, ticket };
  }

  const cancel = () => running?.abort();

  return {
    async prepare(server, launch) {
      const resolved = await resolve(server, launch);
      return resolved.kind === 'failed'
        ? resolved
        : { kind: 'prepared', ticket: resolved.ticket, unset: resolved.unset };
    },
    async list(server, launch, ticket) {
      cancel();
      const { signal } = (running = new AbortController());
      const resolved = await resolve(server, launch);
      if (resolved.kind === 'failed') return resolved;
      if (resolved.ticket !== ticket) return fail('servers.failed.changed');
      return (await import('./client')).listTools(resolved, launch, signal);
    },
    cancel,
  };
}
