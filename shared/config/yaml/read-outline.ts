import { checkBeginning, compose } from './compose';
import { Fault } from './fault';
import type { Outline } from './outline';
import { QuickReader } from './quick-reader';
import { composeAround, withStandIns, type Place, type Run } from './runs';
import { skim } from './skim';
import type { Tally } from './tally';

/** A mistake is nearly always where the quick reader stopped, so the library looks this far first. */
const LOOKAHEAD = 8192;

/** Each stop costs time, so a text that is made of rare forms must not start the quick reader at every item. */
const mostRestartsUpTo = (offset: number): number => 16 + offset / 128;

/** Reads quickly wherever that goes, and has the library read what lies between. */
export function readOutline(text: string): Outline {
  const quick = new QuickReader(text);
  const root = quick.readWhole();
  if (root) return { root, comments: quick.comments };

  const firstRuns = quick.runs();
  if (text.length - quick.at > 4 * LOOKAHEAD)
    checkBeginning(withStandIns(text, firstRuns).slice(0, quick.at + LOOKAHEAD));
  const { runs } = findRuns(text, quick);
  try {
    const outline = composeAround(text, runs, quick.comments);
    if (outline) return outline;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
  // A mistake can mislead the skim, so the library must see all that follows the first stop in order to name it.
  return composeAround(text, firstRuns, quick.comments) ?? compose(text);
}

/** Skims the text, and starts the quick reader again at the first item after each of its stops. */
export function findRuns(text: string, quick: QuickReader): { runs: Run[]; tally: Tally } {
  const runs: Run[] = [];
  let ahead = quick.runs();
  let restarts = 0;
  const tally = skim(text, (place: Place) => {
    if (place.at >= quick.at && restarts < mostRestartsUpTo(place.at)) {
      restarts++;
      quick.readFrom(place);
      ahead = quick.runs();
    }
    const run = ahead.find(({ start }) => start === place.at);
    if (run) runs.push(run);
    return run;
  });
  return { runs, tally };
}
