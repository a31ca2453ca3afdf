// Words for the paths to a power.
import { nameLabels, labelOfKey } from '../catalog/labels';
import { PATHS } from '../config/paths';
import { listAt } from '../config/settings';
import type { PathView, Power, Step } from '../contract/access';
import { step } from '../gates/verdict';
import { enforcementOn } from '../home/enforcement';
import { say, sentences, type Message } from '../messages';
import { sandboxOfAll } from '../powers/deeds';
import type { PowerPath } from '../powers/paths';
import { controlTools } from '../resolve/powers';
import type { Standing } from '../powers/standing';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { gapMessage } from '../views/gaps';

/** A server goes by its row, since it may have hundreds of tools. */
function namesOf({ config: { inventory } }: Standing, tools: ToolSet): Message[] {
  const names = inventory.rowsIn(tools).flatMap(({ name, set, standIn, kind }) => {
    const own = inventory.toolsIn(set & tools).map((tool) => tool.name);
    return overlaps(standIn, tools) || own.length > (kind === 'mcp' ? 1 : 3) ? name : own;
  });
  return nameLabels(names);
}

/** The line of the list's entry that brings one of these tools. */
function lineOf({ snapshot, config, resolution: { column, names } }: Standing, tools: ToolSet): number | undefined {
  const setting = column.ownList ? column.ownList.setting : column.listKey && [...PATHS.lists, column.listKey];
  if (!setting) return undefined;
  const [name, origin] = [...names].find(([each]) => overlaps(config.registry.gives(each), tools)) ?? [];
  const index = listAt(snapshot.document.data, setting)?.indexOf(origin?.rule === 'implied' ? origin.by : (name ?? ''));
  return snapshot.document.lineOf(setting, index === undefined || index < 0 ? undefined : index);
}

function firstStep(standing: Standing, { tools, command }: PowerPath): Step[] {
  const { snapshot, config, resolution } = standing;
  const { column, denied } = resolution;
  const { gap } = enforcementOn(snapshot, config, column.platform, resolution.locks.length > 0 ? 'lock' : 'deny');
  const isUnenforced = gap && (command ? resolution.locks.length > 0 : overlaps(tools, denied));
  const unenforced = isUnenforced ? [step('unknown', say('path.unenforced', { why: gapMessage(snapshot, gap) }))] : [];
  if (command) return [step('pass', say('path.command', { command: `/${command}` })), ...unenforced];
  if (tools === NONE) return [];
  const line = lineOf(standing, tools);
  const values = { platform: column.name ?? labelOfKey(column.platform), tools: namesOf(standing, tools) };
  const message = say(line || column.ownList ? 'path.has' : 'path.has-by-default', values);
  return [step('pass', message, line ? { file: snapshot.place.configPath, line } : undefined), ...unenforced];
}

/** What follows from having the tool or the command. */
function effectOf({ kind, power, command, further }: PowerPath): Message {
  const { tool = '', profile } = further ?? {};
  if (kind === 'direct') return say(`path.direct.${power}`);
  if (kind === 'job') return say(command ? 'path.job.fixed' : 'path.job', { tool });
  if (kind === 'worker')
    return say(profile ? 'path.worker.elsewhere' : 'path.worker', { tool, profile: profile ?? '' });
  return say(kind === 'host' && command ? 'path.goal' : `path.${kind}`);
}

const placeOf = ({ sandbox }: PowerPath): Message | undefined =>
  sandbox === undefined ? undefined : say(sandbox === 'ssh' ? 'path.in.ssh' : 'path.in.sandbox', { sandbox });

export function pathView(standing: Standing, [first, ...others]: readonly [PowerPath, ...PowerPath[]]): PathView {
  const endsHere = first.power === 'shell' && (first.kind === 'direct' || first.kind === 'terminal');
  const place = placeOf(first) ?? (endsHere ? say('path.in.host') : undefined);
  return {
    power: first.power,
    steps: [...firstStep(standing, first), step('pass', sentences(effectOf(first), place))],
    also: others.map((path) => {
      const by = path.command ? nameLabels([`/${path.command}`]) : namesOf(standing, path.tools);
      const effect = sentences(effectOf(path), placeOf(path));
      return by.length > 0 ? say('path.also', { by, effect }) : effect;
    }),
    sandbox: sandboxOfAll([first, ...others]),
  };
}

/** The few words in a power's cell. */
export function cellLabel({ config }: Standing, power: Power, paths: readonly PowerPath[]): Message {
  const sandbox = sandboxOfAll(paths);
  if (sandbox) return say('cell.sandbox', { sandbox });
  // What reaches this machine says more than what stays in a sandbox.
  const { kind = 'direct', tools = NONE, command } = paths.find((path) => !path.sandbox) ?? {};
  if (command) return say('cell.command', { command: `/${command}` });
  if (kind !== 'direct') return say(`cell.by.${kind}`, { power: power === 'shell' ? 'shell' : 'other' });
  if (power === 'mcp-writes') return say('cell.servers', { count: config.inventory.rowsIn(tools).length });
  const [only, second] = Object.entries(controlTools(config)).filter(([, set]) => overlaps(set, tools));
  return power === 'control' && only && !second ? say('cell.control', { what: only[0] }) : say('cell.yes');
}
