import { serverToolset, spellingsOf } from '../catalog/names';
import { LIMIT_KINDS, limitsUnder, limitUnder, type Limit, type LimitKind } from '../config/limit-kinds';
import type { LimitLists } from '../config/limit-readers';
import { commonFolders, type Folders } from './folders';
import type { ResolvedConfig } from './installation';
import { toolsNeeding } from './needs';
import { commandNamedIn } from './named-commands';
import type { Resolution } from './resolution';
import { NONE, unionOf, type ToolSet } from './tool-set';

/** What the limits that hold on a column or a caller come to. These answers assume that the plugin enforces them. */

type Limited = Pick<Resolution, 'limitKeys'>;

const restrictionsUnder = ({ data }: ResolvedConfig, key: string): Limit[] =>
  limitsUnder(data, key).filter(({ kind }) => LIMIT_KINDS[kind].decides !== 'members');

/** The limits that restrict a column, its own first. */
export const limitsOn = (config: ResolvedConfig, { limitKeys }: Limited, kind?: LimitKind): Limit[] =>
  limitKeys.flatMap((key) => restrictionsUnder(config, key)).filter((limit) => !kind || limit.kind === kind);

/** The keys that make a caller a guest: any with a lock, and a part's with a limit of any kind. */
const guestKeysOn = (config: ResolvedConfig, { limitKeys }: Limited): string[] =>
  limitKeys.filter((key) =>
    restrictionsUnder(config, key).some(({ kind }) => kind === 'lock' || config.column(key).part),
  );

/** Whether the column's callers are guests, but for an owner in a direct message, who never is. */
export const hasGuests = (config: ResolvedConfig, resolution: Resolution): boolean =>
  resolution.column.writers !== 'user' &&
  (guestKeysOn(config, resolution).length > 0 ||
    resolution.limitKeys.some((key) => config.column(key).part?.kind === 'people'));

/** The chat commands that guests keep besides those that every guest has. Each limited column must name one. */
export function commandsOn(config: ResolvedConfig, resolution: Limited): string[] {
  const keys = new Set([
    ...guestKeysOn(config, resolution),
    ...limitsOn(config, resolution, 'commands').map(({ column }) => column),
  ]);
  const [first = [], ...rest] = [...keys].map((key) => limitUnder(config.data, 'commands', key)?.lists.commands ?? []);
  return first.filter(
    (command) =>
      commandNamedIn(config.data, command).verdict !== 'beyond-lock' &&
      rest.every((commands) => commands.includes(command)),
  );
}

export const foldersOf = ({ lists: { read = [], write = [] } }: Limit): Folders => ({ read, write });

/** The folders that lie within every limit on the column. Undefined where files may be anywhere. */
export function foldersOn(config: ResolvedConfig, resolution: Limited): Folders | undefined {
  const [first, ...rest] = limitsOn(config, resolution, 'folders').map(foldersOf);
  return first && rest.reduce((common, next) => commonFolders(common, next, config.outside.realFolder), first);
}

/** The tools that one name in `needs_approval` stands for: a tool, or as `mcp-<server>` all of a server's. */
export const toolsNamedForApproval = ({ inventory }: ResolvedConfig, name: string): ToolSet =>
  name.startsWith(serverToolset('')) ? (inventory.rows.get(name)?.set ?? NONE) : inventory.setOf(spellingsOf(name));

/** The tools that a limit names, and those that need one of them. */
export function approvalToolsOf(config: ResolvedConfig, limit: Limit | undefined): ToolSet {
  const tools = unionOf(limit?.lists.tools ?? [], (name) => toolsNamedForApproval(config, name));
  return tools | toolsNeeding(config.inventory, tools);
}

/** The tools whose every call needs an owner's approval, whether or not they are on. */
export const approvalOn = (config: ResolvedConfig, resolution: Limited): ToolSet =>
  unionOf(limitsOn(config, resolution, 'approval'), (limit) => approvalToolsOf(config, limit));

/** For each kind of condition, what all its limits on a column come to. A kind with no limit there is left out. */
export function conditionsOn(config: ResolvedConfig, resolution: Limited): Partial<Record<LimitKind, LimitLists>> {
  const commands = commandsOn(config, resolution);
  const folders = foldersOn(config, resolution);
  const tools = [...new Set(limitsOn(config, resolution, 'approval').flatMap(({ lists }) => lists.tools ?? []))];
  return {
    ...(commands.length > 0 && { commands: { commands } }),
    ...(folders && { folders }),
    ...(tools.length > 0 && { approval: { tools } }),
  };
}
