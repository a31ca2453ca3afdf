import { dirname } from 'node:path';
import { isFolder } from '../host/disk/peek';
import { defaultHome, userFolder, type Location } from '../host/locate';

/**
 * The folder in which the Open dialog starts. Linux's dialog cannot be told to show the hidden `.hermes`, so there it
 * starts inside a home.
 */
export function startFolder({ configPath, home, root }: Location, env: NodeJS.ProcessEnv, platform = process.platform) {
  const homes = [home, root, env.HERMES_HOME, defaultHome(env, platform)];
  const folders = platform === 'linux' ? [...homes, dirname(configPath)] : [dirname(configPath), ...homes];
  return folders.find((folder) => folder && isFolder(folder)) ?? userFolder(env, platform);
}
