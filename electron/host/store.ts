import { existsSync, unlinkSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import type { Outcome, Store } from '../../shared/host/host';
import { createQueue } from '../../shared/host/queue';
import { say } from '../../shared/messages';
import { attempt, peekBytes, peekNames, peekStats } from './disk/peek';
import { replaceFile } from './disk/replace-file';
import { fail } from './faults';
import { userFolder, type Location } from './locate';

/**
 * One part of a stored file's name. It has no leading dot, which rules out `..` and hidden files, and nothing that
 * Windows reads as a drive or a path.
 */
const NAME_PART = /^[^.\\:\0][^\\:\0]*$/;

const isValidName = (name: string) => name.split('/').every((part) => NAME_PART.test(part));

/** `base` holds this config's files. For lone configs, `top` has one such folder for each. */
export function storeFolders({ home, configPath }: Location): { top: string; base: string } {
  const top = home ? join(home, 'toolboard') : join(dirname(configPath), '.toolboard');
  return { top, base: home ? top : join(top, basename(configPath)) };
}

/** Toolboard's own files. Nothing is created before the first write. */
export function createStore(location: Location): Store {
  const { top, base } = storeFolders(location);
  const inTurn = createQueue();

  async function write(name: string, text: string): Promise<Outcome> {
    if (!isValidName(name)) return fail('host.notSaved', { path: name, cause: say('host.cause.badName') });
    // The `.gitignore` is written before any other file, because homes are often kept in git.
    const gitignore = join(top, '.gitignore');
    const ignored = existsSync(gitignore) ? undefined : await put(gitignore, '*\n');
    return ignored?.kind === 'failed' ? ignored : put(join(base, name), text);
  }

  function list(folder: string): string[] {
    if (folder !== '' && !isValidName(folder)) return [];
    return peekNames(join(base, folder)).filter(
      (name) => isValidName(name) && peekStats(join(base, folder, name))?.isFile(),
    );
  }

  return {
    read: (name) => inTurn(() => (isValidName(name) ? peekBytes(join(base, name))?.toString() : undefined)),
    list: (folder) => inTurn(() => list(folder)),
    write: (name, text) => inTurn(() => write(name, text)),
    remove: (name) =>
      inTurn(() => {
        if (isValidName(name)) attempt(() => unlinkSync(join(base, name)));
      }),
  };
}

/** A store for what belongs to this user on this machine, and must not travel with a copy of a home. */
export function createUserStore(location: Location, env: NodeJS.ProcessEnv): Store {
  const named = process.platform === 'win32' ? env.LOCALAPPDATA : env.XDG_STATE_HOME;
  const home = named && isAbsolute(named) ? named : join(userFolder(env), '.local', 'state');
  return createStore({ ...location, home });
}

async function put(path: string, text: string): Promise<Outcome> {
  const result = await replaceFile(path, text);
  return typeof result === 'string' ? { kind: 'done' } : fail('host.notSaved', { path, cause: result.cause });
}
