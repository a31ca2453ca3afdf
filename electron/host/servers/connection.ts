import type { Transport } from '@modelcontextprotocol/client';
import type { Failure } from '../../../shared/host/host';
import { fail } from '../faults';

const MAX_BYTES = 32 * 2 ** 20;
/** Each line is parsed as JSON, so many short lines cost as much time as many bytes. */
const MAX_LINES = 20_000;
const NEWLINE = 0x0a;

/** Ends the listing with this failure, unless it has one already. */
export type FailListing = (failure: Failure) => void;

export interface Connection {
  readonly transport: Transport;
  /** Why the connection failed, in our own words. The MCP client's errors quote the server, so they are never shown. */
  fault(): Failure | undefined;
  end(): Promise<void>;
}

/** Makes a counter for all that one server sends. Past the limits, it fails the listing and returns false. */
export function createMeter(giveUp: FailListing) {
  let [bytes, lines] = [0, 0];
  return (chunk: Uint8Array, isLineByLine: boolean): boolean => {
    bytes += chunk.length;
    if (isLineByLine) for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) lines++;
    const fits = bytes <= MAX_BYTES && lines <= MAX_LINES;
    if (!fits) giveUp(fail('servers.failed.flood'));
    return fits;
  };
}
