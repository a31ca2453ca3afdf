import { createHmac, randomBytes } from 'node:crypto';
import type { Store } from '../../../shared/host/host';

const KEY_FILE = 'listings.key';

/**
 * Makes a function that seals a server's settings: a keyed hash, which changes with any value, secrets included. The
 * key is kept outside the home, so that a copy of the home cannot be used to test guesses at a password.
 */
export async function sealerFrom(userStore: Store, mayMakeKey: boolean) {
  if (mayMakeKey && !(await userStore.read(KEY_FILE))) await userStore.write(KEY_FILE, randomBytes(32).toString('hex'));
  const key = await userStore.read(KEY_FILE);
  return (value: unknown) => (key ? createHmac('sha256', key).update(JSON.stringify(value)).digest('hex') : undefined);
}
