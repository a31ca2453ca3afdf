import * as z from 'zod/mini';
import { fingerprint } from '../config/fingerprint';
import type { Outcome, Place, Store } from '../host/host';
import { readStored, writeStored } from '../host/stored';
import type { Message } from '../messages';

/**
 * The user's consent to run the Hermes of one config. It is stored outside the home, or a copied home could bring its
 * own consent.
 */
export interface Consent {
  /** Set if the last attempt failed. `about` is a fingerprint of everything that the attempt depended on. */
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
