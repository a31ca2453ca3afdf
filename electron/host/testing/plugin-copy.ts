import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runtimeChecksum, CHECKSUM_FILE } from '../plugin/checksum';
import { shippedFiles } from '../plugin/files';
import { tempFolder } from './folders';
import { PLUGIN_SOURCE } from './plugin';

const under = (files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`plugins/toolboard/${path}`, text]));

const shipped = () =>
  Object.fromEntries(
    shippedFiles(PLUGIN_SOURCE).map((path) => [
      path.replaceAll('\\', '/'),
      readFileSync(join(PLUGIN_SOURCE, path), 'utf8'),
    ]),
  );

/** The files of a home that has the plugin. */
export const pluginCopy = (): Record<string, string> => under(shipped());

/** The same for a whole plugin of another version. */
export function pluginOfVersion(version: string): Record<string, string> {
  const files = { ...shipped(), 'plugin.yaml': `name: toolboard\nversion: ${version}\n` };
  return under({ ...files, [CHECKSUM_FILE]: runtimeChecksum(tempFolder(files)) });
}
