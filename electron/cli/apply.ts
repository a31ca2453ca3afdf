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

const refused = (code: string, lines: readonly Message[], line?: number): Stop =>
  new Stop(EXIT.refused, [...lines, say('cli.not-written')], { code, line });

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

/** Shows what a draft does, and then saves it. */
export async function apply(board: Board, draft: Draft, options: ApplyOptions): Promise<number> {
  const decision = { draft, declinePlugin: options.plugin === false };
  const review = await sure(board.review(decision));
  const advice = await adviceOf(board);
  const refusal = refusalOf(review, options, advice);
  if (refusal) throw refusal;

  const { changesAnything, obstacle, timing, ticket } = review;
  if (!options.json && changesAnything) print(reviewLines(review, await namingIn(board)));
  const blocked: SaveResult | undefined = obstacle && { kind: 'refused', problem: obstacle };
  const result = options.dryRun || !changesAnything ? blocked : await board.save({ ...decision, ticket });
  if (result?.kind === 'changed-on-disk') throw refused(result.kind, [say('cli.changed-on-disk')]);
  if (result?.kind === 'refused') throw refused('not-saved', [result.problem.message], result.problem.line);

  const status = changesAnything ? (options.dryRun ? 'dry-run' : 'saved') : 'unchanged';
  const hints = {
    // A save may have installed the plugin without a word about the panel.
    unchanged: timing.filter(({ id }) => id === 'panel.switch-on'),
    'dry-run': [],
    saved: result?.kind === 'saved' ? result.timing : timing,
  }[status];
  const confirmation = status === 'saved' ? await confirmSave(board) : undefined;
  const doubts = status === 'unchanged' ? advice.map(worded) : [];
  if (options.json)
    printJson({
      status,
      ...reviewJson(review),
      confirmation: confirmation?.json,
      advice: doubts.join(' ') || undefined,
    });
  else
    print([
      text(doubts.length > 0 ? 'hermes.cli.unchanged' : `cli.apply.${status}`),
      ...hints.map(worded),
      ...doubts,
      ...(confirmation?.lines ?? []),
    ]);
  return EXIT.done;
}
