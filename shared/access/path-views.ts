// Words for the paths to a power.
import { nameLabels, labelOfKey } from '../catalog/labels';
import { PATHS } from '../config/paths';
import type { PluginSetting } from '../config/plugin-versions';
import { listAt } from '../config/settings';
import type { PathView, AdmissionReason } from '../contract/access';
import { step } from '../gates/verdict';
import { enforcementOn } from '../home/enforcement';
import { say, sentences, type Message } from '../messages';
import { sandboxOfAll } from '../powers/deeds';
import { foldersFor } from '../powers/conditions';
import { riskOf } from '../powers/folders';
import type { PowerPath } from '../powers/paths';
import type { CallerTools } from '../powers/caller-tools';
import { approvalOn, foldersOn, hasGuests } from '../resolve/limits';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { gapMessage } from '../views/gaps';

/** Short names for some tools. Many tools of one row are named by the row, since a server may have hundreds. */
export function namesOf({ config: { inventory } }: CallerTools, tools: ToolSet): Message[] {
  const names = inventory.rowsIn(tools).flatMap(({ name, set, standIn, kind }) => {
    const own = inventory.toolsIn(set & tools).map((tool) => tool.name);
    return overlaps(standIn, tools) || own.length > (kind === 'mcp' ? 1 : 3) ? name : own;
  });
  return nameLabels(names);
}

/** The line of the list's entry that brings one of these tools. */
function lineOf({ snapshot, config, resolution: { column, names } }: CallerTools, tools: ToolSet): number | undefined {
  const setting = column.ownList ? column.ownList.setting : column.listKey && [...PATHS.lists, column.listKey];
  if (!setting) return undefined;
  const [name, origin] = [...names].find(([each]) => overlaps(config.registry.gives(each), tools)) ?? [];
  const index = listAt(snapshot.document.data, setting)?.indexOf(origin?.rule === 'implied' ? origin.by : (name ?? ''));
  return snapshot.document.lineOf(setting, index === undefined || index < 0 ? undefined : index);
}

const isAboutFiles = ({ power }: PowerPath): boolean => power === 'read-files' || power === 'write-files';

/** A step that says why a limit which should close this path is not enforced. */
function unenforcedSteps({ snapshot, config, resolution, arrival }: CallerTools, path: PowerPath): AdmissionReason[] {
  const { column, denied, locks } = resolution;
  const gapFor = (setting: PluginSetting) => enforcementOn(snapshot, config, column.platform, setting).gap;
  const isSideDoor = path.yieldsToLock === true || path.kind === 'delivery';
  const gap =
    (isSideDoor && arrival?.isGuest && gapFor('guests')) ||
    (path.commands && !isSideDoor && hasGuests(config, resolution) && gapFor('lock')) ||
    (overlaps(path.tools, approvalOn(config, resolution)) && gapFor('approval')) ||
    (isAboutFiles(path) && foldersOn(config, resolution) && gapFor('folders')) ||
    (overlaps(path.tools, denied) && gapFor(locks.length > 0 ? 'lock' : 'deny'));
  return gap ? [step('unknown', say('path.unenforced', { why: gapMessage(snapshot, gap) }))] : [];
}

/** Steps that say why the caller's folder limit does not close this path. */
function folderSteps({ snapshot, folders }: CallerTools, path: PowerPath): AdmissionReason[] {
  if (!folders || !isAboutFiles(path)) return [];
  if (!['direct', 'reference', 'attachment', 'argument'].includes(path.kind))
    return [step('pass', say('path.past-folders'))];
  return foldersFor(folders, path.power === 'read-files' ? 'read' : 'write').flatMap((folder) => {
    const risk = riskOf(snapshot, folder);
    const status = risk === 'unknown' || risk === 'unsearched' ? 'unknown' : 'pass';
    return risk ? step(status, say('path.risky-folder', { folder, risk })) : [];
  });
}

const commandLabels = (commands: readonly string[]): Message[] => nameLabels(commands.map((name) => `/${name}`));

/** The tool or the command that a path starts with, if it needs one. */
function firstSteps(callerTools: CallerTools, { tools, commands }: PowerPath): AdmissionReason[] {
  if (commands) return [step('pass', say('path.command', { commands: commandLabels(commands) }))];
  if (tools === NONE) return [];
  const { column } = callerTools.resolution;
  const line = lineOf(callerTools, tools);
  const values = { platform: column.name ?? labelOfKey(column.platform), tools: namesOf(callerTools, tools) };
  const message = say(line || column.ownList ? 'path.has' : 'path.has-by-default', values);
  return [step('pass', message, line ? { file: callerTools.snapshot.place.configPath, line } : undefined)];
}

/** What follows from having the tool or the command. */
function effectOf({ kind, power, commands, further }: PowerPath): Message {
  const { tool = '', profile } = further ?? {};
  if (kind === 'direct' && power !== 'settings') return say(`path.direct.${power}`);
  if (kind === 'direct' || kind === 'command') return say('path.by-command', { power: power.replace('-', '_') });
  if (kind === 'job') return say(commands ? 'path.job.fixed' : 'path.job', { tool });
  if (kind === 'worker')
    return say(profile ? 'path.worker.elsewhere' : 'path.worker', { tool, profile: profile ?? '' });
  if (kind === 'argument') return say('path.argument', { use: power === 'write-files' ? 'write' : 'read' });
  if (kind === 'host' && commands) return say('path.goal');
  return say(`path.${kind}`, kind === 'delivery' ? { tool } : undefined);
}

const placeOf = ({ sandbox }: PowerPath): Message | undefined =>
  sandbox === undefined ? undefined : say(sandbox === 'ssh' ? 'path.in.ssh' : 'path.in.sandbox', { sandbox });

export function pathView(callerTools: CallerTools, [first, ...others]: readonly [PowerPath, ...PowerPath[]]): PathView {
  const endsHere = first.power === 'shell' && (first.kind === 'direct' || first.kind === 'terminal');
  const place = placeOf(first) ?? (endsHere ? say('path.in.host') : undefined);
  return {
    power: first.power,
    steps: [
      ...firstSteps(callerTools, first),
      ...unenforcedSteps(callerTools, first),
      ...folderSteps(callerTools, first),
      step('pass', sentences(effectOf(first), place)),
    ],
    also: others.map((path) => {
      const by = path.commands ? commandLabels(path.commands) : namesOf(callerTools, path.tools);
      const effect = sentences(effectOf(path), placeOf(path));
      return by.length > 0 ? say('path.also', { by, effect }) : effect;
    }),
    sandbox: sandboxOfAll([first, ...others]),
  };
}
