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

/** Whether a caller can read, or write, only in folders that `riskOf` finds harmless. */
export const staysInFolders = ({ snapshot, folders }: CallerTools, use: FileUse): boolean =>
  folders !== undefined && foldersFor(folders, use).every((folder) => !riskOf(snapshot, folder));

/**
 * Moves out of `tools` those that need an owner's approval, and the file tools that are confined to harmless folders.
 */
export function withConditions(
  callerTools: CallerTools,
  isEnforced: (setting: PluginSetting) => boolean,
  mayAsk: boolean,
): CallerTools {
  const { config, resolution, tools, inherited } = callerTools;
  const written = foldersOn(config, resolution);
  const folders = written && isEnforced('folders') ? written : undefined;
  const approval = mayAsk ? approvalOn(config, resolution) : NONE;
  const needingApproval = approval !== NONE && isEnforced('approval') ? approval : NONE;

  const writers = config.inventory.setOf(FILE_WRITERS);
  const readers = config.inventory.setOf(FILE_TOOLS) & ~writers;
  const stays = (use: FileUse) => staysInFolders({ ...callerTools, folders }, use);
  const confined = (stays('read') ? readers : NONE) | (stays('write') ? writers : NONE);
  return {
    ...callerTools,
    folders,
    tools: tools & ~needingApproval & ~confined,
    needingApproval: tools & needingApproval,
    confined: tools & confined,
    // A cron job gets neither kind: it keeps its maker's folders, and nobody is there to approve its calls.
    inherited: inherited | needingApproval | confined,
  };
}
