import type { Desk } from '../board/desk';
import type { HermesApi } from '../contract/hermes';
import type { Message } from '../messages';
import { check, isCheckDue, whyNotAskable } from './check';
import { standingOf } from './standing';

export function hermesService(desk: Desk): HermesApi {
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let failure: Message | undefined;

  /** One Hermes runs at a time. */
  function inTurn(isWanted: () => Promise<boolean>): Promise<null> {
    waiting++;
    const done = queue
      .then(async () => {
        if (!(await isWanted())) return null;
        const outcome = await check(desk);
        failure = outcome.kind === 'failed' ? outcome.message : undefined;
        return null;
      })
      .finally(() => waiting--);
    queue = done.catch(() => undefined);
    return done;
  }

  desk.reader.onSaved((reading) => {
    if (reading.asked) void inTurn(() => desk.refresh().then(() => isCheckDue(desk)));
  });

  return {
    askHermes: () => inTurn(() => Promise.resolve(true)),
    hermesAnswered: () => queue.then(() => null),
    hermesStatus: () =>
      desk.answer((situation) => ({
        ...standingOf(situation),
        installation: situation.reading.home.installation,
        obstacle: whyNotAskable(desk.host, situation.reading),
        asking: waiting > 0,
        failure,
      })),
  };
}
