// The limits that leave a tool on and put a condition on each call: approval, and folders.
import { FILE_TOOLS } from '../catalog/guests';
import type { PluginSetting } from '../config/plugin-versions';
import type { Folders } from '../resolve/folders';
import { approvalOn, foldersOn } from '../resolve/limits';
import { FILE_WRITERS } from '../resolve/powers';
import { NONE } from '../resolve/tool-set';
import { riskOf } from './folders';
import type { CallerTools } from './caller-tools';

export type FileUse = 'read' | 'write';

export const foldersFor = ({ read, write }: Folders, use: FileUse): readonly string[] =>
  use === 'write' ? write : [...read, ...write];

/** Whether the caller can read, or write, only in folders that lead to nothing more. */
export const staysInFolders = ({ snapshot, folders }: CallerTools, use: FileUse): boolean =>
  folders !== undefined && foldersFor(folders, use).every((folder) => !riskOf(snapshot, folder));

/** Sets aside the tools that ask an owner first, and the file tools that stay in harmless folders. */
export function withConditions(
  callerTools: CallerTools,
  isEnforced: (setting: PluginSetting) => boolean,
  mayAsk: boolean,
): CallerTools {
  const { config, resolution, tools, inherited } = callerTools;
  const written = foldersOn(config, resolution);
  const folders = written && isEnforced('folders') ? written : undefined;
  const approval = mayAsk ? approvalOn(config, resolution) : NONE;
  const asking = approval !== NONE && isEnforced('approval') ? approval : NONE;

  const writers = config.inventory.setOf(FILE_WRITERS);
  const readers = config.inventory.setOf(FILE_TOOLS) & ~writers;
  const stays = (use: FileUse) => staysInFolders({ ...callerTools, folders }, use);
  const confined = (stays('read') ? readers : NONE) | (stays('write') ? writers : NONE);
  return {
    ...callerTools,
    folders,
    tools: tools & ~asking & ~confined,
    asking: tools & asking,
    confined: tools & confined,
    // A job keeps its maker's folders, and nobody attends it to approve a call.
    inherited: inherited | asking | confined,
  };
}
