import { labelOfKey } from '../../catalog/labels';
import { serverToolset } from '../../catalog/names';
import { tellsPeopleApart } from '../../catalog/parts';
import { kindsDeciding, limitsIn, type Limit, type LimitKind } from '../../config/limit-kinds';
import { ALL_COLUMNS } from '../../config/paths';
import { ownersOf } from '../../config/settings';
import { isAbsoluteFolder } from '../../contract/folders';
import { folderWarnings } from '../../explain/folder-warnings';
import { enforcementOn } from '../../home/enforcement';
import { say, sentences } from '../../messages';
import { holderOf } from '../../plan/conditions';
import { writeLimit } from '../../plan/limit-edits';
import type { ResolvedConfig } from '../../resolve/installation';
import { toolsNamedForApproval } from '../../resolve/limits';
import { commandNamedIn } from '../../resolve/named-commands';
import { NONE } from '../../resolve/tool-set';
import { fixOf, forGap } from '../fixes';
import { otherPlugins } from '../names';
import type { Rule, RawFinding, Subject } from '../subject';
import { meantEntry } from './denials';
import { isOneName } from './shapes';

/** The limits that change no tick: chat commands, folders and approval. */

const limitsOfKind = ({ data, isColumn }: ResolvedConfig, kind: LimitKind): Limit[] =>
  limitsIn(data).filter((limit) => limit.kind === kind && (limit.column === ALL_COLUMNS || isColumn(limit.column)));

/** A fix that writes other names, or none, in the place of one. */
function replacing(config: ResolvedConfig, { kind, column, lists }: Limit, name: string, by: readonly string[]) {
  const replaced = Object.entries(lists).map(([list, names]) => [
    list,
    [...new Set(names.flatMap((each) => (each === name ? by : each)))],
  ]);
  const label = by.length > 0 ? say('fix.write', { name: by.join(', ') }) : say('fix.remove', { name });
  return () => fixOf(label, config, writeLimit(config, kind, column, Object.fromEntries(replaced)));
}

function* unenforced(subject: Subject): Iterable<RawFinding> {
  const { snapshot, config } = subject;
  for (const kind of [...kindsDeciding('condition'), 'people'] as const) {
    for (const limit of limitsOfKind(config, kind)) {
      const columns = limit.column === ALL_COLUMNS ? config.platforms : [limit.column];
      const gap = columns.map((column) => enforcementOn(snapshot, config, column, kind).gap).find(Boolean);
      const task = say('limit.unenforced', { kind, column: holderOf(config, limit) });
      if (gap) yield { code: 'denial-unenforced', at: limit.path, ...forGap(subject, gap, task) };
    }
  }
}

function* commandNames({ config }: Subject): Iterable<RawFinding> {
  for (const limit of limitsOfKind(config, 'commands')) {
    for (const item of limit.lists.commands?.filter((name) => isOneName(config, name)) ?? []) {
      const { name, verdict, meant } = commandNamedIn(config.data, item);
      const place = { at: limit.path, item };
      if (verdict === 'beyond-lock') {
        const message = say('commands.beyond-lock', { name });
        yield {
          ...place,
          code: 'command-refused',
          severity: 'warning',
          message,
          fix: replacing(config, limit, item, []),
        };
      } else if (verdict === 'unknown' || (verdict === 'nameable' && name !== item)) {
        // The plugin compares names exactly, so an alias, a capital letter or a slash does not match the command.
        const right = verdict === 'unknown' ? meant : name;
        const message = say(verdict === 'unknown' ? 'commands.unknown' : 'commands.alias', {
          name,
          item,
          meant: right ?? 'none',
        });
        const fix = replacing(config, limit, item, right === undefined ? [] : [right]);
        // A name that resembles none may be a skill, a plugin's command, or a later Hermes'.
        const severity = right === undefined ? 'note' : 'warning';
        yield { ...place, code: 'unknown-name', severity, message, fix };
      }
    }
  }
}

/**
 * What to write in `needs_approval` in place of a name that matches no tool, because it is a toolset's or is misspelt.
 */
function meantForApproval(config: ResolvedConfig, name: string): string[] {
  const meant = meantEntry(config, { kind: 'tool', name });
  if (!meant) return [];
  const row = meant.kind === 'toolset' ? config.inventory.rows.get(meant.name) : undefined;
  if (!row || row.name.startsWith(serverToolset(''))) return [meant.name];
  return row.tools.flatMap((tool) => (tool.bit === row.standIn ? [] : tool.name));
}

function* approvalNames({ config }: Subject): Iterable<RawFinding> {
  for (const limit of limitsOfKind(config, 'approval')) {
    for (const item of limit.lists.tools ?? []) {
      // An unknown `mcp__` name is no mistake: a server's listing lacks the tools that its filter keeps out.
      if (toolsNamedForApproval(config, item) !== NONE || item.startsWith('mcp__') || !isOneName(config, item))
        continue;
      const meant = meantForApproval(config, item);
      const guess = meant.length > 0 ? say('finding.did-you-mean', { meant: meant.join(', ') }) : undefined;
      yield {
        code: 'unknown-name',
        severity: guess || otherPlugins(config).length === 0 ? 'warning' : 'note',
        at: limit.path,
        item,
        message: sentences(say('approval.unknown', { name: item }), guess),
        fix: replacing(config, limit, item, meant),
      };
    }
  }
}

function* nobodyToAsk({ config }: Subject): Iterable<RawFinding> {
  for (const { column, path } of limitsOfKind(config, 'approval')) {
    const { platform } = config.column(column);
    if (column === ALL_COLUMNS || ownersOf(config.data, platform).length > 0) continue;
    const values = { platform: labelOfKey(platform), key: platform, isChat: String(tellsPeopleApart(platform)) };
    yield { code: 'no-owners', severity: 'warning', at: path, message: say('approval.no-owners', values) };
  }
}

function* folderMistakes({ config }: Subject): Iterable<RawFinding> {
  for (const { column, path, lists } of limitsOfKind(config, 'folders')) {
    for (const [list, folders] of Object.entries(lists)) {
      for (const folder of folders.filter((each) => !isAbsoluteFolder(each))) {
        const message = say('folders.relative', { folder });
        yield { code: 'folder-unusable', severity: 'warning', at: [...path, list], item: folder, message };
      }
    }
    for (const { cause, message, action } of column === ALL_COLUMNS ? [] : folderWarnings(config, column)) {
      // For tools that only cannot be checked this is a note: most MCP tools touch no file, so keeping one may well be
      // meant.
      const severity = cause === 'programs' ? 'warning' : 'note';
      const fix = () => fixOf(action.label, config, config, ...action.intents);
      yield { code: 'past-folders', severity, at: path, item: cause, message, fix };
    }
  }
}

export const conditionRules: readonly Rule[] = [unenforced, commandNames, approvalNames, nobodyToAsk, folderMistakes];
