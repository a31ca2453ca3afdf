import * as z from 'zod/mini';
import { fingerprint } from '../config/fingerprint';
import type { Outcome, Place, Store } from '../host/host';
import { readStored, writeStored } from '../host/stored';
import type { Message } from '../messages';

/** The user has let Toolboard run a config's Hermes. A home that carried this itself could give itself leave. */
export interface Consent {
  /** The last attempt, if it failed, and a fingerprint of all that it was about. */
  readonly failed?: { readonly about: string; readonly message: Message };
}

const FORMAT = 1;
const fileFor = (configPath: string): string => `asking/${fingerprint(configPath)}.json`;

export const readConsent = (store: Store, { configPath }: Place): Promise<Consent | undefined> =>
  readStored(
    store,
    fileFor(configPath),
    FORMAT,
    z
      .object({
        configPath: z.literal(configPath),
        failed: z.optional(z.custom<Consent['failed']>()),
        checksum: z.string(),
      })
      .check(z.refine(({ failed, checksum }) => fingerprint(failed) === checksum)),
  );

export const writeConsent = (store: Store, { configPath }: Place, { failed }: Consent): Promise<Outcome> =>
  writeStored(store, fileFor(configPath), FORMAT, { configPath, failed, checksum: fingerprint(failed) });
