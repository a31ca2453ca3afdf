import { createHmac, randomBytes } from 'node:crypto';
import type { Store } from '../../../shared/host/host';

const KEY_FILE = 'listings.key';

/**
 * A seal changes with any value, secrets included. Its key is kept outside the home, so that whoever has a copy of the
 * home's listings cannot try guesses against them.
 */
export async function sealerFrom(userStore: Store, mayMakeKey: boolean) {
  if (mayMakeKey && !(await userStore.read(KEY_FILE))) await userStore.write(KEY_FILE, randomBytes(32).toString('hex'));
  const key = await userStore.read(KEY_FILE);
  return (value: unknown) => (key ? createHmac('sha256', key).update(JSON.stringify(value)).digest('hex') : undefined);
}
