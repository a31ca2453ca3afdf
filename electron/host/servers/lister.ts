import { createHmac, randomBytes } from 'node:crypto';
import type { Launch } from '../../../shared/config/launch/launch';
import type { ServerLister } from '../../../shared/host/server-lister';
import { fail } from '../faults';
import type { Location } from '../locate';
import { createUserStore } from '../store';
import { hostOfProxy } from '../surroundings/route';
import { createFiller, resolveLaunch } from './resolve';
import { sealerFrom } from './seal';

export function createServerLister(location: Location, env: NodeJS.ProcessEnv): ServerLister {
  const key = randomBytes(32);
  const userStore = createUserStore(location, env);
  let running: AbortController | undefined;

  function resolve(server: string, launch: Launch) {
    const resolved = resolveLaunch(location, env, server, launch);
    if (resolved.kind === 'failed') return resolved;
    const ticket = createHmac('sha256', key)
      .update(JSON.stringify([server, launch, resolved.target, resolved.route]))
      .digest('hex');
    return { ...resolved, ticket };
  }

  const cancel = () => running?.abort();

  return {
    async prepare(server, launch) {
      const resolved = resolve(server, launch);
      return resolved.kind === 'failed'
        ? resolved
        : { kind: 'prepared', ticket: resolved.ticket, unset: resolved.unset, proxy: hostOfProxy(resolved.route) };
    },
    async list(server, launch, ticket) {
      cancel();
      const { signal } = (running = new AbortController());
      const resolved = resolve(server, launch);
      if (resolved.kind === 'failed') return resolved;
      if (resolved.ticket !== ticket) return fail('servers.failed.changed');
      const filled = createFiller(location, env)(launch);
      // The MCP client takes 75 ms to load, which only a listing should pay.
      const listed = await (await import('./client')).listTools(resolved, launch, signal);
      return listed.kind === 'failed' ? listed : { ...listed, seal: (await sealerFrom(userStore, true))(filled) };
    },
    async seals(launches) {
      const [seal, fill] = [await sealerFrom(userStore, false), createFiller(location, env)];
      return launches.map((launch) => seal(fill(launch)));
    },
    cancel,
  };
}
