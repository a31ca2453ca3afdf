import type { Draft } from '../../shared/contract/intents';
import type { Review, SaveResult } from '../../shared/contract/views';
import { say, type Message } from '../../shared/messages';
import { confirmSave } from './confirm';
import { adviceOf, sure, type Board, type Invocation } from './context';
import { EXIT, print, printJson, Stop, text, worded } from './output';
import { reviewJson, reviewLines } from './review';
import { namingIn } from './naming';

export interface ApplyOptions extends Invocation {
  readonly dryRun?: boolean;
  readonly installPlugin?: boolean;
  /** False with `--no-plugin`. */
  readonly plugin?: boolean;
}

export const NOT_WRITTEN = say('cli.not-written');

const refused = (code: string, lines: readonly Message[], line?: number): Stop =>
  new Stop(EXIT.refused, [...lines, NOT_WRITTEN], { code, line });

function refusalOf(
  { refusals: [first], pluginNeed, notes }: Review,
  options: ApplyOptions,
  advice: readonly Message[],
): Stop | undefined {
  if (first)
    return refused(first.code, [
      first.message,
      ...(first.code === 'blocked' ? [say('cli.add-unblock')] : []),
      ...advice,
    ]);
  if (!pluginNeed || options.installPlugin || (options.plugin === false && pluginNeed.canDecline)) return undefined;
  return refused('needs-plugin', [
    say('cli.needs-plugin'),
    ...notes.flatMap(({ message }) => (message.id === 'review.wider' ? message : [])),
    say('cli.add-plugin', { canDecline: String(pluginNeed.canDecline) }),
    ...advice,
  ]);
}

/** A draft that the board has reviewed, and that the command's flags allow. */
export interface Reviewed {
  readonly board: Board;
  readonly decision: { readonly draft: Draft; readonly declinePlugin: boolean };
  readonly review: Review;
  /** Why Toolboard's rules alone may not be exact in this home. */
  readonly advice: readonly Message[];
}

export async function reviewed(board: Board, draft: Draft, options: ApplyOptions): Promise<Reviewed> {
  const decision = { draft, declinePlugin: options.plugin === false };
  const review = await sure(board.review(decision));
  const advice = await adviceOf(board);
  const refusal = refusalOf(review, options, advice);
  if (refusal) throw refusal;
  return { board, decision, review, advice };
}

export const notSaved = ({ message, line }: NonNullable<Review['obstacle']>): Stop =>
  refused('not-saved', [message], line);

/** How a save that did not go through ends the command. */
export function stopFor(result: SaveResult): Stop | undefined {
  if (result.kind === 'changed-on-disk') return refused(result.kind, [say('cli.changed-on-disk')]);
  return result.kind === 'refused' ? notSaved(result.problem) : undefined;
}

/** What to print after a save, or after a dry run, which has no `result`. */
export async function reportOf({ board, review, advice }: Reviewed, result: SaveResult | undefined) {
  const status = review.changesAnything ? (result ? 'saved' : 'dry-run') : 'unchanged';
  const hints = {
    // With nothing to change, two hints still apply: how to switch the panel on, since an earlier save may have
    // installed the plugin without saying so, and that a tool which is on may not reach everyone in that chat.
    unchanged: [...review.timing, ...review.notes.map(({ message }) => message)].filter(
      ({ id }) => id === 'panel.switch-on' || id === 'note.only-some',
    ),
    'dry-run': [],
    saved: result?.kind === 'saved' ? result.timing : review.timing,
  }[status];
  const confirmation = status === 'saved' ? await confirmSave(board) : undefined;
  const doubts = status === 'unchanged' ? advice.map(worded) : [];
  return {
    json: { status, ...reviewJson(review), confirmation: confirmation?.json, advice: doubts.join(' ') || undefined },
    lines: [
      text(doubts.length > 0 ? 'hermes.cli.unchanged' : `cli.apply.${status}`),
      ...hints.map(worded),
      ...doubts,
      ...(confirmation?.lines ?? []),
    ],
  };
}

/** Shows what a draft does, and then saves it. */
export async function apply(board: Board, draft: Draft, options: ApplyOptions): Promise<number> {
  const planned = await reviewed(board, draft, options);
  const { decision, review } = planned;
  if (!options.json && review.changesAnything) print(reviewLines(review, await namingIn(board)));
  if (review.obstacle) throw notSaved(review.obstacle);
  const result = options.dryRun ? undefined : await board.save({ ...decision, ticket: review.ticket });
  const stop = result && stopFor(result);
  if (stop) throw stop;

  const { json, lines } = await reportOf(planned, result);
  if (options.json) printJson(json);
  else print(lines);
  return EXIT.done;
}
