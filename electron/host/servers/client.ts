import { Client, ProtocolError, SdkHttpError } from '@modelcontextprotocol/client';
import * as z from 'zod/mini';
import { version } from '../../../package.json';
import type { Launch } from '../../../shared/config/launch/launch';
import { MAX_MCP_TOOLS } from '../../../shared/config/maximums';
import type { Failure } from '../../../shared/host/host';
import type { FinishedListing } from '../../../shared/host/server-lister';
import { descriptionsIn, toolsIn } from '../../../shared/host/server-tools';
import { fail } from '../faults';
import { contactAddress } from './address';
import type { Connection } from './connection';
import { startFailure } from './failures';
import { runProgram } from './program';
import type { FilledInLaunch } from './resolve';

const MAX_PAGES = 1000;
/** How a server without the `initialize` handshake answers it: unsupported version, or no such method. */
const NO_HANDSHAKE = [-32022, -32601];
/** The tools that Hermes adds for a capability, with the size of the schema that it gives each. */
const UTILITIES = {
  resources: { list_resources: 133, read_resource: 216 },
  prompts: { list_prompts: 129, get_prompt: 347 },
};
/** What Hermes tells a server that it can do. We only declare these: a server that uses one gets an error. */
const CAPABILITIES = { sampling: { tools: {} }, elicitation: { form: {}, url: {} } };

/** The client's own schema fails a whole page over one loosely formed tool, which Hermes accepts. */
const PAGE = z.object({ tools: z.array(z.unknown()), nextCursor: z.nullish(z.string()) });

const SILENT = { debug: () => undefined, info: () => undefined, warn: () => undefined, error: () => undefined };

async function readPages(client: Client, timeout: number): Promise<unknown[] | Failure> {
  let tools: unknown[] = [];
  let cursor: string | undefined;
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const page = await client.request({ method: 'tools/list', params: { cursor } }, PAGE, { timeout });
    tools = tools.concat(page.tools);
    if (tools.length > MAX_MCP_TOOLS) return fail('servers.failed.tooManyTools', { most: MAX_MCP_TOOLS });
    cursor = page.nextCursor ?? undefined;
    if (!cursor) return tools;
  }
  return fail('servers.failed.endless', { most: MAX_PAGES });
}

async function ask(client: Client, timeout: number): Promise<FinishedListing | Failure> {
  const capabilities = client.getServerCapabilities() ?? {};
  const found = capabilities.tools ? await readPages(client, timeout) : [];
  if (!Array.isArray(found)) return found;
  const own = toolsIn(found);
  const utilities = (['resources', 'prompts'] as const)
    .flatMap((capability) => (capabilities[capability] ? Object.entries(UTILITIES[capability]) : []))
    .map(([name, schemaBytes]) => ({ name, schemaBytes, utility: true }));
  return {
    kind: 'listed',
    tools: [...own, ...utilities],
    descriptions: descriptionsIn({ tools: found }),
    skipped: found.length - own.length,
  };
}

const lacksHandshake = (error: unknown): boolean =>
  (error instanceof ProtocolError && NO_HANDSHAKE.includes(error.code)) ||
  (error instanceof SdkHttpError && error.status === 400);

function failureOf(error: unknown, connection: Connection | undefined): Failure {
  if (!connection) return startFailure(error);
  if (error instanceof ProtocolError) return fail('servers.failed.error', { error: String(error.code) });
  return connection.fault() ?? fail('servers.failed.notMcp');
}

/** Connects to one server and asks for its tools. The connection has ended by the time this answers. */
export async function listTools(
  { target, route }: FilledInLaunch,
  { seconds, offers }: Launch,
  signal: AbortSignal,
): Promise<FinishedListing | Failure> {
  if (signal.aborted) return fail('servers.failed.cancelled');
  let giveUp!: (failure: Failure) => void;
  const givenUp = new Promise<Failure>((resolve) => (giveUp = resolve));
  const timer = setTimeout(() => giveUp(fail('servers.failed.timedOut', { seconds })), seconds * 1000);
  signal.addEventListener('abort', () => giveUp(fail('servers.failed.cancelled')));
  // The client's time-out for a request must not come before ours.
  const timeout = seconds * 2000;

  const capabilities = Object.fromEntries(offers.map((offer) => [offer, CAPABILITIES[offer]]));

  async function attempt(mode: 'legacy' | 'auto'): Promise<FinishedListing | Failure> {
    const client = new Client(
      { name: 'toolboard', version },
      { capabilities, versionNegotiation: { mode }, logger: SILENT },
    );
    let connection: Connection | undefined;
    try {
      connection =
        target.transport === 'stdio' ? runProgram(target, giveUp) : await contactAddress(target, route, giveUp);
      const answer = client.connect(connection.transport, { timeout }).then(() => ask(client, timeout));
      return await Promise.race([givenUp, answer]);
    } catch (error) {
      if (mode === 'auto' || client.getServerCapabilities() || !lacksHandshake(error))
        return failureOf(error, connection);
    } finally {
      await connection?.end();
      await client.close();
    }
    // The server has no `initialize` handshake. Like Hermes, we try the newer protocol only then.
    return signal.aborted ? givenUp : attempt('auto');
  }

  return attempt('legacy').finally(() => clearTimeout(timer));
}
