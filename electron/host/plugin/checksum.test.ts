import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PLUGIN_IN_CHECKOUT } from '../testing/plugin';
import { CHECKSUM_FILE, runtimeChecksum } from './checksum';

test('the plugin ships with its checksum, which `--update` renews', async () => {
  await expect(`${runtimeChecksum(PLUGIN_IN_CHECKOUT)}\n`).toMatchFileSnapshot(join(PLUGIN_IN_CHECKOUT, CHECKSUM_FILE));
});
