// Opens the screens for sharing a bot one after another, as a user would, and times each of them.
import { setTimeout as sleep } from 'node:timers/promises';
import type { MessageId } from '../../shared/messages';
import { labelOf } from './labels';
import type { App } from './launch';

/** Long enough for the board to answer what the previous screen asked in the background. */
const PAUSE_MS = 400;

interface Click {
  /** The element to click is the first that matches this selector and whose text begins with `label`. */
  readonly on: string;
  readonly label?: string;
  /** What the page shows once the click has had its effect. */
  readonly until: string;
}

/**
 * Runs in the page. Gives the time from the click to the end of its first frame, and to that of the frame with its
 * effect.
 */
async function timeClick({ on, label = '', until }: Click): Promise<{ tick: number; result: number }> {
  const element = [...document.querySelectorAll<HTMLElement>(on)].find((each) => each.textContent.startsWith(label));
  if (!element) throw new Error(`Nothing matches ${on} with the label "${label}"`);
  const start = performance.now();
  const frameEnd = () =>
    new Promise<number>((resolve) =>
      requestAnimationFrame(() =>
        resolve(scheduler.postTask(() => performance.now() - start, { priority: 'user-blocking' })),
      ),
    );
  const result = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(until)) return;
      observer.disconnect();
      resolve(frameEnd());
    });
    observer.observe(document, { childList: true, attributes: true, subtree: true });
  });
  element.click();
  return { tick: await frameEnd(), result: await result };
}

async function clickIn(app: App, what: Click) {
  await sleep(PAUSE_MS);
  return app.inPage(timeClick, what);
}

const chooseView = (app: App, view: MessageId, until: string) =>
  clickIn(app, { on: '.tb-access-views label', label: labelOf(view), until });

/**
 * Opens Access at once, and gives the time until its table shows. That includes reading every profile, which the board
 * begins after the first matrix. The clock runs outside the page, since a busy main process holds up the click too.
 */
export async function openAccess(app: App): Promise<number> {
  const start = performance.now();
  await app.inPage(timeClick, { on: '.tb-tabs button', label: labelOf('access.page'), until: '.tb-ways td' });
  return performance.now() - start;
}

export const openActivity = async (app: App): Promise<number> =>
  (await chooseView(app, 'activity.title', '.tb-entries td')).result;

const CAN_CONFIRM = 'dialog .tb-dialog-buttons [data-variant=primary]:not([aria-disabled])';
const SHARE_CLICKS = 5;

export interface ScreenTimes {
  readonly access: number;
  readonly activity: number;
  readonly share: number;
  /** One for each choice made in "Share this bot". */
  readonly shareChoices: readonly { tick: number; result: number }[];
  readonly reviewOfAll: number;
}

export async function timeScreens(app: App, profiles: number): Promise<ScreenTimes> {
  const click = (what: Click) => clickIn(app, what);
  const access = await openAccess(app);
  const activity = await openActivity(app);

  const share = await click({ on: '.tb-access-views button', label: 'Telegram', until: '.tb-share td' });
  const shareChoices = [];
  for (let row = 0; row < SHARE_CLICKS; row++) {
    // Rows are counted from 1, and the last of a cell's three choices is "Yes".
    const on = `.tb-share tbody tr:nth-child(n + ${(row % 3) + 1}) label:last-child input:not(:checked)`;
    shareChoices.push(await click({ on, until: CAN_CONFIRM }));
  }
  await click({ on: 'dialog button', label: labelOf('ui.cancel'), until: '.tb-root:not(:has(.tb-share))' });

  await chooseView(app, 'activity.view.audit', '.tb-ways td');
  const closeAll = labelOf('profiles.close', { count: profiles - 1 });
  const review = await click({ on: '.tb-access button', label: closeAll, until: 'dialog .tb-profile-review' });
  return {
    access,
    activity,
    share: share.result,
    shareChoices,
    reviewOfAll: review.result,
  };
}
