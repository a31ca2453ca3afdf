// What the side panel and the board say to each other through the relay, hermes-plugin/dashboard/plugin_api.py.
import type { MessageId } from '../messages';

/** The panel's first request has only the `version`, and is answered with a `Greeting`. */
export interface RelayRequest {
  /** The panel and the board work together only if they were built from the same source. */
  readonly version: string;
  /**
   * The `configId` of the greeting. Hermes Desktop sends each request to whichever profile is open by then, so the
   * board checks that it is the one meant.
   */
  readonly configId?: string;
  readonly call?: string;
  readonly argument?: unknown;
}

export interface Greeting {
  /** Identifies a config on a machine. */
  readonly configId: string;
  readonly configPath: string;
  /** The names of the board's calls. */
  readonly calls: readonly string[];
  /** Every message. Hermes reads only 512 KiB of a panel's code, which leaves no room to bundle them. */
  readonly messages: Readonly<Record<'en' | 'pt-BR', Readonly<Record<MessageId, string>>>>;
}

/** Why the relay or the board gave no answer. `no-board`: the board's files are missing or damaged. */
export type RelayOutage = 'no-node' | 'no-board' | 'crashed' | 'hung' | 'mismatch' | 'another-config';

/** An `error` is a bug, or a request that breaks the contract. */
export type RelayReply<Answer> =
  { readonly answer: Answer } | { readonly error: string } | { readonly outage: RelayOutage };
