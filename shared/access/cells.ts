// The few words in a cell of the Access table, such as "Yes" and under it "by scheduling a job".
import { POWERS, type Power, type PowerCell } from '../contract/access';
import { say, type Message } from '../messages';
import { foldersFor } from '../powers/conditions';
import { sandboxOfAll } from '../powers/deeds';
import type { Exposure } from '../powers/exposures';
import type { PowerPath } from '../powers/paths';
import type { CallerTools } from '../powers/caller-tools';
import { controlTools, toolsByPower } from '../resolve/powers';
import { overlaps } from '../resolve/tool-set';

/**
 * How a path gives its power, in a few words. Undefined where the caller simply has the tool for it, or signs in as the
 * owner.
 */
function howOf({ config }: CallerTools, { kind, power, tools, commands }: PowerPath): Message | undefined {
  if (commands) return say('cell.command', { command: `/${commands[0]}` });
  if (kind === 'command' || kind === 'login') return undefined;
  // The row's first cell already says that the caller has the terminal.
  if (kind === 'terminal' && overlaps(tools, toolsByPower(config).shell)) return undefined;
  if (kind !== 'direct') return say(`cell.by.${kind}`, { power: power === 'shell' ? 'shell' : 'other' });
  if (power === 'mcp-writes') return say('cell.servers', { count: config.inventory.rowsIn(tools).length });
  if (power !== 'control') return undefined;
  const controlled = Object.entries(controlTools(config)).filter(([, set]) => overlaps(set, tools));
  const text = controlled.map(([what]) => say('cell.control', { what }));
  return text.length > 0 ? say('text', { text }) : undefined;
}

/** One cell of the Access table. With no path it says "Unknown", since the power cannot be ruled out. */
export function cellOf(callerTools: CallerTools | undefined, power: Power, paths: readonly PowerPath[]): PowerCell {
  // A path that reaches this machine is shown in preference to one that stays in a sandbox.
  const path = paths.find(({ sandbox }) => !sandbox) ?? paths[0];
  if (!path) return { power, label: say('cell.unknown') };
  const sandbox = sandboxOfAll(paths);
  const how = sandbox ? say('cell.sandbox', { sandbox }) : callerTools && howOf(callerTools, path);
  return { power, label: say('cell.yes'), how };
}

/** The folders to which a caller's file tools are held, if it has any for that power. */
export function foldersBehind({ config, confined, folders }: CallerTools, power: Power): readonly string[] {
  const isConfined = folders && overlaps(confined, toolsByPower(config)[power]);
  return isConfined ? foldersFor(folders, power === 'write-files' ? 'write' : 'read') : [];
}

/** The cells of the powers that a caller has only with an owner's approval, or only within some folders. */
export function conditionalCells({ callerTools, powers, approvalPaths, unjudged }: Exposure): PowerCell[] {
  if (!callerTools || unjudged.length > 0) return [];
  return POWERS.filter((power) => !powers.includes(power)).flatMap((power): PowerCell[] => {
    if (approvalPaths.some((path) => path.power === power)) return [{ power, label: say('cell.asks') }];
    const folders = foldersBehind(callerTools, power);
    const how = say('cell.folders', { count: folders.length, folder: folders[0] ?? '' });
    return folders.length > 0 ? [{ power, label: say('cell.only'), how }] : [];
  });
}
