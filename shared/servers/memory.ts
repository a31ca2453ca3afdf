import type { Mapping } from '../config/data';
import { launchOf } from '../config/launch/launch';
import type { ToolDescription } from '../host/host';
import type { Message } from '../messages';

const launchText = (data: Mapping, server: string): string | undefined => JSON.stringify(launchOf(data, server));

/**
 * What the listings of this run found and is never stored: each server's descriptions, and why its last listing failed.
 */
export function createListingMemory() {
  const descriptions = new Map<string, readonly ToolDescription[]>();
  const failures = new Map<string, { readonly launch: string | undefined; readonly message: Message }>();
  return {
    noteListing(server: string, found: readonly ToolDescription[]): void {
      descriptions.set(server, found);
      failures.delete(server);
    },
    noteFailure(server: string, data: Mapping, message: Message): void {
      failures.set(server, { launch: launchText(data, server), message });
    },
    descriptionsOf: (server: string): readonly ToolDescription[] => descriptions.get(server) ?? [],
    /** A failure no longer counts once the user has changed how the server starts. */
    failureOf(server: string, data: Mapping): Message | undefined {
      const failure = failures.get(server);
      return failure && failure.launch === launchText(data, server) ? failure.message : undefined;
    },
  };
}

export type ListingMemory = ReturnType<typeof createListingMemory>;
