import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PLUGIN_SOURCE } from '../testing/plugin';
import { CHECKSUM_FILE, runtimeChecksum } from './checksum';

test('the plugin ships with its checksum, which `--update` renews', async () => {
  await expect(`${runtimeChecksum(PLUGIN_SOURCE)}\n`).toMatchFileSnapshot(join(PLUGIN_SOURCE, CHECKSUM_FILE));
});
