import type { Draft } from '../../shared/contract/intents';
import type { Review, SaveResult } from '../../shared/contract/views';
import type { Home } from '../../shared/home/home';
import { plainText } from '../../shared/messages/plain';
import { createSaving } from '../../shared/saving/service';
import type { Invocation } from './context';
import { EXIT, print, printJson, Stop } from './output';
import { reviewJson, reviewLines } from './review';

export interface ApplyOptions extends Invocation {
  readonly dryRun?: boolean;
  readonly installPlugin?: boolean;
  /** False with `--no-plugin`. */
  readonly plugin?: boolean;
}

const UNBLOCK_HINT = 'Add --unblock to lift the block here only; that rewrites the other platforms’ lists.';

const refused = (code: string, lines: readonly string[], line?: number): Stop =>
  new Stop(EXIT.refused, [...lines, 'Nothing was written.'], { code, line });

function pluginRefusal({ pluginNeed, notes }: Review, { installPlugin, plugin }: ApplyOptions): Stop | undefined {
  if (!pluginNeed || installPlugin || (plugin === false && pluginNeed.canDecline)) return undefined;
  const wider = notes.filter(({ message }) => message.id === 'review.wider').map(({ message }) => plainText(message));
  const choice = pluginNeed.canDecline ? ', or --no-plugin to record the change without enforcing it' : '';
  return refused('needs-plugin', [
    'Hermes cannot do this by itself: it needs the Toolboard plugin.',
    ...wider,
    `Add --install-plugin${choice}.`,
  ]);
}

function refusalOf(review: Review, options: ApplyOptions): Stop | undefined {
  const [refusal] = review.refusals;
  if (!refusal) return pluginRefusal(review, options);
  return refused(refusal.code, [plainText(refusal.message), ...(refusal.code === 'blocked' ? [UNBLOCK_HINT] : [])]);
}

function failureOf(result: SaveResult | undefined): Stop | undefined {
  if (result?.kind === 'changed-on-disk')
    return refused(result.kind, ['The config changed meanwhile. Run the command again.']);
  return result?.kind === 'refused'
    ? refused('not-saved', [plainText(result.problem.message)], result.problem.line)
    : undefined;
}

/** Shows what a draft does, and then saves it. */
export async function apply(home: Home, draft: Draft, options: ApplyOptions): Promise<number> {
  const saving = createSaving(home);
  const decision = { draft, declinePlugin: options.plugin === false };
  const review = await saving.review(decision);
  if (!review) throw new Error('The config was readable a moment ago, and nothing has read it since.');
  const refusal = refusalOf(review, options);
  if (refusal) throw refusal;

  const { changesAnything, obstacle, timing, ticket } = review;
  if (!options.json && changesAnything) print(reviewLines(review));
  const blocked: SaveResult | undefined = obstacle && { kind: 'refused', problem: obstacle };
  const result = options.dryRun || !changesAnything ? blocked : await saving.save({ ...decision, ticket });
  const failure = failureOf(result);
  if (failure) throw failure;

  const status = changesAnything ? (options.dryRun ? 'dry-run' : 'saved') : 'unchanged';
  const endings = {
    unchanged: [
      'That is already so. Nothing was written.',
      // A save may have installed the plugin without a word about the panel.
      ...timing.filter(({ id }) => id === 'panel.switch-on').map((message) => plainText(message)),
    ],
    'dry-run': ['Dry run: nothing was written.'],
    saved: ['Saved.', ...(result?.kind === 'saved' ? result.timing : timing).map((message) => plainText(message))],
  };
  const confirmation = status === 'saved' ? await (await import('./confirm')).confirmSave(home) : undefined;
  if (options.json) printJson({ status, ...reviewJson(review), confirmation: confirmation?.json });
  else print([...endings[status], ...(confirmation?.lines ?? [])]);
  return EXIT.done;
}
