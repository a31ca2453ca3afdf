import { createHash } from 'node:crypto';
import { hostname } from 'node:os';
import * as z from 'zod/mini';
import { boardArguments, type BoardApi } from '../../shared/contract/board';
import type { Greeting, RelayReply, RelayRequest } from '../../shared/contract/relay';
import { en } from '../../shared/messages/en';
import { ptBR } from '../../shared/messages/pt-BR';

const requestSchema: z.ZodMiniType<RelayRequest> = z.object({
  version: z.string(),
  configId: z.optional(z.string()),
  call: z.optional(z.string()),
  argument: z.optional(z.unknown()),
});

const isCall = (name: string): name is keyof BoardApi => Object.hasOwn(boardArguments, name);

/**
 * Gives the function that replies to a request of the side panel. Like IPC, it lets through only what fits the
 * contract.
 */
export function createReplier(board: BoardApi, configPath: string, version: string) {
  // Two backends can have configs with the same path.
  const machine = createHash('sha256').update(hostname()).digest('hex').slice(0, 16);
  const greeting: Greeting = {
    configId: `${machine}:${configPath}`,
    configPath,
    calls: Object.keys(boardArguments),
    messages: { en, 'pt-BR': ptBR },
  };

  return async (received: unknown): Promise<RelayReply<unknown>> => {
    const request = requestSchema.safeParse(received).data;
    if (!request) return { error: 'Refused: malformed request' };
    const { call } = request;
    if (request.version !== version) return { outage: 'mismatch' };
    if (call === undefined) return { answer: greeting };
    if (request.configId !== greeting.configId) return { outage: 'another-config' };
    if (!isCall(call)) return { error: 'Refused: unknown call' };
    const argument = boardArguments[call].safeParse(request.argument);
    if (!argument.success) return { error: `Refused ${call}: malformed argument` };
    try {
      // The schema and the call share a key, so what the one passes is what the other takes.
      return { answer: (await board[call](argument.data as never)) ?? null };
    } catch (error) {
      return { error: String(error) };
    }
  };
}
