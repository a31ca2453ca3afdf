import { join } from 'node:path';
import { tempFolder, type Files } from './folders';
import { openHost } from './hosts';

/** The Host of a new home with these files. */
export function hostWith(files: Files = {}) {
  const home = tempFolder(files);
  return { host: openHost({ home }), home, config: join(home, 'config.yaml') };
}
