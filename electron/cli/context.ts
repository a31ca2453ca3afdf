import { createBoard, type ProfileReadings } from '../../shared/board';
import { serverToolReadings } from '../../shared/contract/names';
import type { Target } from '../../shared/contract/intents';
import type { ReadyBoard } from '../../shared/contract/views';
import { say, sentences, type Message } from '../../shared/messages';
import { readCatalogFile } from '../catalog-file';
import { createLocalHost } from '../host/local-host';
import { locate } from '../host/locate';
import { EXIT, Stop, text, warn, worded } from './output';

export interface Package {
  readonly packageRoot: string;
  readonly pluginSource: string;
}

/** The flags that every command takes. */
export interface Invocation extends Package {
  readonly home?: string;
  readonly profile?: string;
  /** Only the commands that have this flag look at it. */
  readonly allProfiles?: boolean;
  /** With `--all-profiles`, the boards of one command share what they have read of each other. */
  readonly readings?: ProfileReadings;
  readonly config?: string;
  readonly catalog?: string;
  readonly json?: boolean;
  /** False with `--no-ask`. */
  readonly ask?: boolean;
}

export type Board = Awaited<ReturnType<typeof boardFor>>;

/** The catalog that the value of `--catalog` stands for. */
export async function catalogNamed(versionOrFile: string) {
  const reading = await readCatalogFile(versionOrFile);
  if (reading.kind === 'failed') throw new Stop(EXIT.usage, reading.message);
  return reading.catalog;
}

export async function boardFor(
  { home, profile, config, catalog, ask, pluginSource, readings }: Invocation,
  names: readonly string[],
) {
  const location = locate({ home, profile, config });
  if (location.kind === 'failed') throw new Stop(EXIT.usage, location.message);
  const named = names.flatMap(serverToolReadings);
  return createBoard(createLocalHost(location, { pluginSource, noAsk: ask === false }), {
    catalog: catalog === undefined ? undefined : await catalogNamed(catalog),
    named,
    readings,
    reusesReadings: readings !== undefined,
  });
}

/**
 * Awaits a call of the board, and stops the command if the answer is null. That happens only if the config has broken
 * since `open`.
 */
export async function sure<Answer>(call: Promise<Answer | null>): Promise<Answer> {
  const answer = await call;
  if (answer === null) throw new Stop(EXIT.usage, say('cli.changed-on-disk'), { code: 'changed-on-disk' });
  return answer;
}

export async function askHermes(board: Board, ifDue = false): Promise<void> {
  warn(text('hermes.label.asking'));
  await board.askHermes({ ifDue });
}

/** Asks Hermes again if its answer is out of date, and the user has consented before. Tells whether it did. */
export async function catchUp(board: Board): Promise<boolean> {
  const { isDue = false } = (await board.hermesStatus({})) ?? {};
  if (isDue) await askHermes(board, true);
  return isDue;
}

/** Why the rules alone are not exact, and the way to an answer. */
export async function adviceOf(board: Board): Promise<Message[]> {
  const { doubts = [], failure, obstacle } = (await board.hermesStatus({})) ?? {};
  if (failure) return [...doubts, failure, say('hermes.cli.try-again')];
  return doubts.length > 0 ? [...doubts, obstacle ?? say('hermes.cli.offer')] : [];
}

/**
 * Loads the home for a command, and stops if its config is broken. `names` are the tools that the command names: an MCP
 * server that was never listed is taken to have them.
 */
export async function open(
  options: Invocation,
  names: readonly string[] = [],
): Promise<{ board: Board; view: ReadyBoard }> {
  const board = await boardFor(options, names);
  let view = await board.load({});
  if (await catchUp(board)) view = await board.load({});
  if (view.kind === 'broken') {
    const { message, line } = view.problem;
    const where = `${view.place.configPath}${line === undefined ? '' : `:${line}`}:`;
    throw new Stop(EXIT.usage, sentences(say('text', { text: where }), message, view.consequence), { line });
  }
  for (const message of await sure(board.leftUnread({}))) warn(worded(message));
  return { board, view };
}

export const unknown = (message: Message | readonly Message[]): Stop =>
  new Stop(EXIT.usage, message, { code: 'unknown-name' });

export async function checked(board: Board, as: 'platform' | 'toolset', names: string[] = []): Promise<string[]> {
  const mistake = await board.misspelt({ names, as });
  if (mistake) throw unknown(mistake);
  return [...new Set(names)];
}

export async function targetsOf(board: Board, names: string[], preferTool = false): Promise<readonly Target[]> {
  const result = await sure(board.lookUp({ names, as: preferTool ? 'tool' : 'any' }));
  if (result.kind === 'failed') throw unknown([result.message, ...(await adviceOf(board))]);
  return result.targets;
}
