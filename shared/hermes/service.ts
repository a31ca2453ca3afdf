import type { Desk } from '../board/desk';
import { createQueue } from '../board/queue';
import type { HermesApi } from '../contract/hermes';
import type { Message } from '../messages';
import { askHermes, isCheckDue, whyNotAskable } from './ask';
import { standingOf } from './standing';

export function hermesService(desk: Desk): HermesApi {
  // One Hermes runs at a time.
  const inTurn = createQueue();
  let waiting = 0;
  let failure: Message | undefined;

  function askIf(isWanted: () => Promise<boolean> | boolean): Promise<null> {
    waiting++;
    return inTurn(async () => {
      try {
        if (!(await isWanted())) return null;
        const outcome = await askHermes(desk);
        failure = outcome.kind === 'failed' ? outcome.message : undefined;
        return null;
      } finally {
        waiting--;
      }
    });
  }

  desk.reader.onSaved((reading) => {
    if (reading.asked) void askIf(() => desk.refresh().then(() => isCheckDue(desk)));
  });

  return {
    askHermes: () => askIf(() => true),
    hermesAnswered: () => inTurn(() => null),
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
