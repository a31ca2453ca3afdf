import { existsSync, lstatSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Outcome } from '../../../shared/host/host';
import { say, type Message, type MessageId } from '../../../shared/messages';
import { managedCause } from '../config/managed';
import { onceReleased } from '../disk/held';
import { inheritOwner, makeFolder } from '../disk/ownership';
import { discard, scratchPath, sweepScratch } from '../disk/scratch';
import { causeOf, fail } from '../faults';
import type { Location } from '../locate';
import { isWhole } from './checksum';
import {
  BOARD_FOLDER,
  CODE_FOLDER_MODE,
  isLoadable,
  isOurPlugin,
  LONE_PLUGIN_FOLDER,
  pluginFolder,
  shippedFiles,
} from './files';

/** Whether anything has this name, even a broken link. A link is later moved as a link. */
const isTaken = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

const move = (from: string, to: string) => onceReleased(() => renameSync(from, to));

function writeCode(path: string, content: Buffer | string) {
  makeFolder(dirname(path), CODE_FOLDER_MODE);
  writeFileSync(path, content, { flush: true });
  inheritOwner(path);
}

export const installPlugin = (location: Location, source: string, env: NodeJS.ProcessEnv): Promise<Outcome> =>
  changePlugin(location, env, 'host.pluginNotInstalled', async (folder, staging) => {
    if (!isLoadable(source)) return say('host.cause.noPluginSource', { source });
    // The side panel installs from a copy in a home, which may have been damaged there.
    if (location.backend && !isWhole(source)) return say('host.cause.damagedPluginSource', { source });
    makeFolder(staging);
    const [fresh, old] = [join(staging, 'new'), join(staging, 'old')];
    for (const name of shippedFiles(source)) writeCode(join(fresh, name), readFileSync(join(source, name)));
    // Homes are often kept in git, which should not take in megabytes of built code.
    writeCode(join(fresh, BOARD_FOLDER, '.gitignore'), '*\n');
    if (isTaken(folder)) await move(folder, old);
    try {
      await move(fresh, folder);
    } catch (error) {
      if (isTaken(old)) await move(old, folder);
      throw error;
    }
    return undefined;
  });

export const removePlugin = (location: Location, env: NodeJS.ProcessEnv): Promise<Outcome> =>
  changePlugin(location, env, 'host.pluginNotRemoved', async (folder, staging) => {
    if (!isTaken(folder)) return undefined;
    makeFolder(staging);
    await move(folder, join(staging, 'old'));
    return undefined;
  });

/**
 * Checks that the plugin may be changed, and runs `change`, which moves whole folders in and out through `staging`. If
 * `change` refuses, it returns the cause.
 */
async function changePlugin(
  location: Location,
  env: NodeJS.ProcessEnv,
  refusal: MessageId,
  change: (folder: string, staging: string) => Promise<Message | undefined>,
): Promise<Outcome> {
  if (!location.home) return fail('host.pluginNeedsHome', { folder: LONE_PLUGIN_FOLDER });
  const folder = pluginFolder(location.home);
  const plugins = dirname(folder);
  const scratch = scratchPath(plugins);
  try {
    if (existsSync(plugins)) sweepScratch(plugins);
    // Hermes looks for plugins two levels deep, so the staged copies lie three levels deep, where it will not load
    // them.
    const cause =
      managedCause(location, env) ?? foreignCause(folder) ?? (await change(folder, join(scratch, 'staging')));
    return cause ? fail(refusal, { path: folder, cause }) : { kind: 'done' };
  } catch (error) {
    return fail(refusal, { path: folder, cause: causeOf(error) });
  } finally {
    discard(scratch);
  }
}

const foreignCause = (folder: string) =>
  existsSync(folder) && !isOurPlugin(folder) && readdirSync(folder).length > 0
    ? say('host.cause.foreignPlugin')
    : undefined;
