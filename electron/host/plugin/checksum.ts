import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { peekBytes, peekNames, peekText } from '../disk/peek';

export const CHECKSUM_FILE = 'runtime.sha256';

/** The checksum of the plugin's first release, which shipped no checksum file. */
const FIRST_RELEASE = '26bc954506cab6b9d2ceed17c2e847221e006c89ee2053267e6330230480ac9a';

/**
 * The checksum of the files that Hermes needs in order to run the plugin. Line endings do not count, since git may
 * change them.
 */
export function runtimeChecksum(folder: string): string {
  const modules = peekNames(join(folder, 'runtime')).filter((name) => /^\w+\.(py|json)$/.test(name));
  const hash = createHash('sha256');
  for (const name of ['plugin.yaml', '__init__.py', ...modules.map((module) => `runtime/${module}`)]) {
    const bytes = peekBytes(join(folder, name))?.toString('latin1') ?? '';
    hash.update(`${name}\0${bytes.replaceAll('\r\n', '\n')}\0`, 'latin1');
  }
  return hash.digest('hex');
}

/** Whether a copy of the plugin, of any version, matches the checksum that it came with. */
export const isWhole = (folder: string): boolean =>
  [peekText(join(folder, CHECKSUM_FILE))?.trim(), FIRST_RELEASE].includes(runtimeChecksum(folder));
