import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Destination, ShellApi } from '../../shared/contract/shell';
import type { Failure } from '../../shared/host/host';
import { isFolder } from '../host/disk/peek';
import { fail } from '../host/faults';
import { listProfiles, locate, type Location } from '../host/locate';
import type { Dialogs } from './dialogs';
import { createExampleHome } from './example';
import { claimConfig } from './instance';
import { startFolder } from './start-folder';
import type { Memory } from './stored';
import { openWorkspace, type WorkspaceOptions } from './workspace';

const MAX_RECENT = 8;

type Opening = ReturnType<ShellApi['open']>;

export type Navigator = ReturnType<typeof createNavigator>;

/** Holds the open config, and moves to another. */
export function createNavigator(
  first: Location,
  { recent, drafts }: Memory,
  dialogs: Dialogs,
  options: WorkspaceOptions,
) {
  let beforeExample = first;

  function enter(location: Location) {
    const { configPath: path, home, example } = location;
    if (!example) beforeExample = location;
    if (!example && existsSync(path)) {
      const others = recent.get().filter((entry) => entry.path !== path);
      recent.set([{ path, isHome: home !== undefined }, ...others].slice(0, MAX_RECENT));
    }
    const left = drafts.get().find((entry) => entry.path === path);
    if (left) drafts.set(drafts.get().filter((entry) => entry.path !== path));
    return openWorkspace(location, left?.draft ?? [], options);
  }

  let workspace = enter(first);

  const mayLeave = async () => workspace.draft.length === 0 || dialogs.confirmDiscard(workspace.draft.length);

  function leaveDraft() {
    const { location, draft } = workspace;
    if (draft.length > 0 && !location.example) drafts.set([...drafts.get(), { path: location.configPath, draft }]);
  }

  async function moveTo(target: Location | Failure): Opening {
    if (target.kind === 'failed') return target;
    if (target.configPath === workspace.location.configPath) return { kind: 'done' };
    if (!(await mayLeave()) || !claimConfig(target.configPath)) return { kind: 'cancelled' };
    workspace.close();
    workspace = enter(target);
    options.send({ kind: 'opened' });
    return { kind: 'done' };
  }

  /** Opens a file as a config, and a folder as a Hermes home. */
  const openPath = (path: string) => moveTo(locate(isFolder(path) ? { home: path } : { config: path }));

  async function open(destination: Destination): Opening {
    const { root } = workspace.location;
    switch (destination.kind) {
      case 'create':
        return workspace.createConfig();
      case 'example':
        return moveTo(createExampleHome());
      case 'back':
        return moveTo(beforeExample);
      case 'dialog': {
        const path = await dialogs.chooseConfig(startFolder(beforeExample, process.env));
        return path === undefined ? { kind: 'cancelled' } : openPath(path);
      }
      case 'profile':
        return moveTo(root ? locate({ home: root, profile: destination.name }) : fail('shell.noProfiles'));
      case 'recent': {
        const entry = recent.get().find(({ path }) => path === destination.path);
        if (!entry || !existsSync(entry.path)) return fail('shell.recentGone', { path: destination.path });
        return openPath(entry.isHome ? dirname(entry.path) : entry.path);
      }
    }
  }

  function places() {
    const { location } = workspace;
    const paths = recent.get().map(({ path }) => path);
    return {
      profiles: listProfiles(location),
      recent: paths.filter((path) => path !== location.configPath && existsSync(path)),
    };
  }

  return { current: () => workspace, mayLeave, leaveDraft, moveTo, openPath, open, places };
}
