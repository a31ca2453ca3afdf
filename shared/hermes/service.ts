import type { HermesApi } from '../contract/hermes';
import type { Home } from '../home/home';
import { standingOf } from '../home/standing';
import { createQueue } from '../host/queue';
import type { Message } from '../messages';
import { askHermes, isCheckDue, whyNotAskable } from './ask';

export function hermesService(home: Home): HermesApi {
  // One Hermes runs at a time.
  const inTurn = createQueue();
  let waiting = 0;
  let failure: Message | undefined;

  function askIf(isWanted: () => Promise<boolean> | boolean): Promise<null> {
    waiting++;
    return inTurn(async () => {
      try {
        if (!(await isWanted())) return null;
        const outcome = await askHermes(home);
        failure = outcome.kind === 'failed' ? outcome.message : undefined;
        return null;
      } finally {
        waiting--;
      }
    });
  }

  home.onSaved((snapshot) => {
    if (snapshot.asked) void askIf(() => home.refresh().then(() => isCheckDue(home)));
  });

  return {
    askHermes: () => askIf(() => true),
    hermesAnswered: () => inTurn(() => null),
    hermesStatus: () =>
      home.answer((snapshot) => ({
        ...standingOf(snapshot),
        installation: snapshot.facts.installation,
        obstacle: whyNotAskable(home.host, snapshot),
        asking: waiting > 0,
        failure,
      })),
  };
}
