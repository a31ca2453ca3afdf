import type { Draft } from '../../shared/contract/intents';
import { isDone, saveTogether } from '../../shared/contract/save-together';
import { say, type Message } from '../../shared/messages';
import { eachProfile, orStop, profileHeading, type InProfile } from './all-profiles';
import { apply, NOT_WRITTEN, notSaved, reportOf, reviewed, stopFor, type ApplyOptions, type Reviewed } from './apply';
import { open, type Board } from './context';
import { namingIn } from './naming';
import { EXIT, print, printJson, Stop, text } from './output';
import { reviewLines } from './review';

/**
 * Looks a name up. With `--all-profiles` it gives `undefined` in a profile that lacks the name, as long as another
 * has it: taking away what a profile does not have is nothing to do.
 */
type IfPresent = <Found>(name: string, lookUp: Promise<Found>) => Promise<Found | undefined>;

/** Makes a command's draft for one profile. */
type Drafting = (board: Board, ifPresent: IfPresent) => Promise<Draft>;

interface Planned extends Reviewed {
  readonly profile: string;
  /** The names that the profile lacks, each with the error that this would be without `--all-profiles`. */
  readonly lacking: ReadonlyMap<string, Stop>;
}

async function plan(
  { profile, options }: InProfile<ApplyOptions>,
  names: readonly string[],
  draftFor: Drafting,
): Promise<Planned> {
  const lacking = new Map<string, Stop>();
  const ifPresent: IfPresent = async (name, lookUp) => {
    const found = await orStop(lookUp);
    if (!(found instanceof Stop)) return found;
    if (found.details.code !== 'unknown-name') throw found;
    lacking.set(name, found);
    return undefined;
  };
  const { board } = await open(options, names);
  const planned = await reviewed(board, await draftFor(board, ifPresent), options);
  if (planned.review.obstacle) throw notSaved(planned.review.obstacle);
  return { ...planned, profile, lacking };
}

type StopIn = readonly [profile: string, stop: Stop];

/** Says for each profile why it stopped. The first of them gives the exit code. */
function stoppedIn(first: StopIn, more: readonly StopIn[], outcome: Message): Stop {
  const causes = [first, ...more].flatMap(([profile, { messages }]) => [
    say('profiles.cli.heading', { profile }),
    ...messages.filter((message) => message !== NOT_WRITTEN),
  ]);
  const [profile, { exitCode, details }] = first;
  return new Stop(exitCode, [...causes, outcome], { ...details, profile });
}

async function planAll(options: ApplyOptions, names: readonly string[], draftFor: Drafting): Promise<Planned[]> {
  const plans: Planned[] = [];
  const stops: StopIn[] = [];
  for (const each of eachProfile(options)) {
    const planned = await orStop(plan(each, names, draftFor));
    if (planned instanceof Stop) stops.push([each.profile, planned]);
    else plans.push(planned);
  }
  const [first, ...more] = stops;
  if (first) throw stoppedIn(first, more, say('profiles.cli.none-written'));
  for (const [name, unknownName] of plans[0]?.lacking ?? []) {
    if (plans.every(({ lacking }) => lacking.has(name))) throw unknownName;
  }
  return plans;
}

async function saveAll(plans: readonly Planned[]) {
  const results = await saveTogether(
    plans.map(({ profile, board, decision, review }) => ({ profile, board, ...decision, reviewed: review })),
  );
  const failed = results.find(({ result }) => !isDone(result));
  const cause = failed && stopFor(failed.result);
  if (!cause) return results.map(({ result }) => result);
  const saved = results.flatMap(({ profile, result }) => (result.kind === 'saved' ? profile : []));
  const outcome = saved.length > 0 ? say('profiles.saved-only', { saved }) : say('profiles.cli.none-written');
  throw stoppedIn([failed.profile, cause], [], outcome);
}

async function changeAll(options: ApplyOptions, names: readonly string[], draftFor: Drafting): Promise<number> {
  const plans = await planAll(options, names, draftFor);
  const results = options.dryRun ? [] : await saveAll(plans);
  const reports = [];
  for (const [at, planned] of plans.entries()) {
    const { profile, board, review, lacking } = planned;
    const { json, lines } = await reportOf(planned, results[at]);
    reports.push({ profile, ...json });
    if (options.json) continue;
    const changes = review.changesAnything ? reviewLines(review, await namingIn(board)) : [];
    const skipped = [...lacking.keys()].map((name) => text('profiles.cli.lacks', { name }));
    print([profileHeading(profile), ...skipped, ...changes, ...lines, '']);
  }
  const status = reports.find((report) => report.status !== 'unchanged')?.status ?? 'unchanged';
  if (options.json) printJson({ status, profiles: reports });
  return EXIT.done;
}

/**
 * Makes a change in the chosen profile, or with `--all-profiles` in every one. Those are all planned first, and none
 * is written if one is refused. `names` are the tools that the command names, as for `open`.
 */
export async function change(options: ApplyOptions, names: readonly string[], draftFor: Drafting): Promise<number> {
  if (options.allProfiles) return changeAll(options, names, draftFor);
  const { board } = await open(options, names);
  return apply(board, await draftFor(board, (_, lookUp) => lookUp), options);
}
