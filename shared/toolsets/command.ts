import { closestName } from '../catalog/closest';
import { nameLabels, labelOfKey, toolDescription, toolsetDescription } from '../catalog/labels';
import { serverToolset } from '../catalog/names';
import { memoByIdentity } from '../memo';
import { TICK } from '../contract/cells';
import { serverToolReadings } from '../contract/names';
import type { CommandView } from '../contract/toolsets';
import type { HomeSnapshot } from '../home/snapshot';
import { say, type Message } from '../messages';
import { resolveTarget } from '../plan/target';
import type { ResolvedConfig } from '../resolve/installation';
import { countedTools } from '../resolve/reach';
import { columnSets, stateOf, type ColumnSets } from '../views/cells';
import { layoutOf } from '../views/layout';
import { commandTarget, typedNames } from '../views/targets';

const COMMAND = '/tools';
const VERBS = ['list', 'enable', 'disable'] as const;
const TOOL_FLAG = '--tool';
const MOST_COMPLETIONS = 8;

const typeableNames = memoByIdentity((config: ResolvedConfig) =>
  [...new Set(typedNames(config))].filter((name) => !/\s/u.test(name)),
);

function complete(config: ResolvedConfig, before: readonly string[], last: string): CommandView['completions'] {
  const [command, verb] = before;
  const offer = (word: string, hint?: Message) => ({ word, hint, text: `${[...before, word].join(' ')} ` });
  if (command === undefined) return COMMAND.startsWith(last) ? [offer(COMMAND)] : [];
  if (command !== COMMAND) return [];
  if (verb === undefined) {
    return VERBS.filter((word) => word.startsWith(last)).map((word) => offer(word, say(`command.about.${word}`)));
  }
  if (verb !== 'enable' && verb !== 'disable') return [];
  const typed = last.toLowerCase();
  const rank = (name: string) => (name === last ? 0 : name.toLowerCase().startsWith(typed) ? 1 : 2);
  return (last.startsWith('-') ? [TOOL_FLAG] : typeableNames(config))
    .filter((name) => name.toLowerCase().includes(typed) && !before.includes(name, 2))
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, MOST_COMPLETIONS)
    .map((name) =>
      offer(name, name === TOOL_FLAG ? say('command.about.tool') : (toolsetDescription(name) ?? toolDescription(name))),
    );
}

/** Hermes' own `/tools` has a toolset off for as long as it waits for its key. */
function asHermesLists(snapshot: HomeSnapshot, config: ResolvedConfig, column: string): ColumnSets {
  const sets = columnSets(snapshot, config, config.on(column));
  return { ...sets, chosen: sets.chosen & ~sets.waiting };
}

function listing(snapshot: HomeSnapshot, config: ResolvedConfig, column: string): CommandView['listing'] {
  const sets = asHermesLists(snapshot, config, column);
  const { rows } = layoutOf(config.inventory);
  const ticked = (tick: boolean | 'mixed') =>
    rows.filter(({ row }) => TICK[stateOf(sets, countedTools(config, row))] === tick).map(({ row }) => row.name);
  return [
    { label: say('ui.state.on'), names: ticked(true) },
    { label: say('command.mixed'), names: ticked('mixed') },
    { label: say('ui.state.off'), names: ticked(false) },
  ].filter(({ names }) => names.length > 0);
}

function unknownName(config: ResolvedConfig, name: string): Message {
  const server = serverToolReadings(name)[0]?.server;
  if (server && config.inventory.rows.get(serverToolset(server))?.standIn) return say('row.mcp-unlisted', { server });
  const meant = closestName(name, typeableNames(config));
  return meant ? say('command.meant', { name, meant }) : say('refusal.unknown-name', { name });
}

/** Reads `/tools list`, `/tools enable NAME…` or `/tools disable NAME…`, whole or half typed. */
export function readCommand(snapshot: HomeSnapshot, config: ResolvedConfig, text: string, column: string): CommandView {
  const words = text.trimStart().split(/\s+/u);
  const last = words.at(-1) ?? '';
  const completions = complete(config, words.slice(0, -1), last);
  const view: CommandView = { message: say('command.usage'), isWrong: false, intents: [], completions, listing: [] };
  /** A word that is still being typed is not wrong yet. */
  const stuckAt = (word: string | undefined, message = view.message): CommandView =>
    word === undefined || (word === last && completions.length > 0) ? view : { ...view, message, isWrong: true };

  const [command, verb, ...rest] = words.filter(Boolean);
  const platform = labelOfKey(column);
  if (command !== COMMAND) return stuckAt(command);
  if (verb === 'list' && rest.length === 0) {
    const message = say('command.list', { platform });
    return { ...view, message, completions: [], listing: listing(snapshot, config, column) };
  }
  if (verb !== 'enable' && verb !== 'disable') return stuckAt(verb);

  const names = [...new Set(rest)].filter((name) => name !== TOOL_FLAG);
  const targets = names.map((name) => commandTarget(config, name, rest.includes(TOOL_FLAG)));
  const wrong = names.find((_, at) => !targets[at]);
  if (wrong !== undefined) return stuckAt(wrong, unknownName(config, wrong));
  if (names.length === 0) return view;

  const on = verb === 'enable';
  const found = targets.filter((target) => target !== undefined);
  const sets = on ? asHermesLists(snapshot, config, column) : columnSets(snapshot, config, config.on(column));
  const isSo = found.every((target) => {
    const picked = resolveTarget(config, target);
    return picked.kind === 'resolved' && TICK[stateOf(sets, picked.tools)] === on;
  });
  return {
    ...view,
    message: say(`command.${isSo ? 'already' : verb}`, {
      names: nameLabels(names),
      count: names.length,
      verb,
      platform,
    }),
    intents: found.map((target) => ({ kind: 'switch', target, columns: [column], on })),
  };
}
