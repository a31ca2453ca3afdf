import { once } from 'node:events';
import { ReadBuffer, serializeMessage, type Transport } from '@modelcontextprotocol/client';
import spawn from 'cross-spawn';
import type { Program } from '../../../shared/config/launch/launch';
import { attempt } from '../disk/peek';
import { fail } from '../faults';
import { createMeter, type Connection, type FailListing } from './connection';
import { startFailure } from './failures';
import { treeOf } from './process-tree';

/** How long a server may take to end by itself, for instance to stop its container or remove a lock file. */
const GRACE_MS = 1000;

/**
 * Starts a server's program. The MCP client's own transport will not do: it ends only its child, so `npx` or `uvx`
 * would leave the server itself running.
 */
export function runProgram({ command, args, env, cwd }: Program, giveUp: FailListing): Connection {
  const child = spawn(command, args, {
    cwd,
    env: Object.fromEntries(env),
    // Servers print their settings to stderr, secrets included.
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  const isAlive = () => child.pid !== undefined && child.exitCode === null && child.signalCode === null;
  const noteTree = () => (child.pid === undefined ? () => undefined : treeOf(child.pid, isAlive()));
  let signalTree: ReturnType<typeof noteTree> | undefined;
  const killTree = () => (signalTree ?? noteTree())('SIGKILL');
  process.once('exit', killTree);

  const onClose = (code: number | null, signal: string | null) =>
    giveUp(signal ? fail('servers.failed.killed', { signal }) : fail('servers.failed.exited', { error: String(code) }));
  child.on('close', onClose);
  child.on('error', (error) => giveUp(startFailure(error)));
  // A broken pipe means that the child is ending, which is reported above.
  child.stdin?.on('error', () => undefined);

  const transport: Transport = {
    start: async () => undefined,
    send: async (message) => void child.stdin?.write(serializeMessage(message)),
    close: async () => transport.onclose?.(),
  };

  const fits = createMeter(giveUp);
  const buffer = new ReadBuffer({ maxBufferSize: Infinity });
  child.stdout?.on('data', (chunk: Buffer) => {
    if (!fits(chunk, true)) return void child.stdout?.destroy();
    buffer.append(chunk);
    // A line that is JSON but no MCP message throws. It is skipped like any other log line.
    for (let message; (message = attempt(() => buffer.readMessage())) !== null;)
      if (message) transport.onmessage?.(message);
  });

  const exit = () => isAlive() && once(child, 'exit', { signal: AbortSignal.timeout(GRACE_MS) }).catch(() => undefined);

  async function end() {
    child.off('close', onClose);
    signalTree = noteTree();
    child.stdin?.destroy();
    child.stdout?.destroy();
    signalTree('SIGTERM');
    await exit();
    killTree();
    process.off('exit', killTree);
    await exit();
  }

  return { transport, fault: () => undefined, end };
}
