import type { HermesApi, Standing } from '../contract/hermes';
import type { Home } from '../home/home';
import type { HomeSnapshot } from '../home/snapshot';
import type { InstalledHermes } from '../host/installed-hermes';
import { createQueue } from '../host/queue';
import { say, type Message } from '../messages';
import { askHermes, whyNotAskable } from './ask';

function stateOf({ asked, choice, answered }: HomeSnapshot): Standing['state'] {
  if (!asked || choice.pickedBy === 'file' || choice.pickedBy === 'user') return 'unasked';
  if (!answered) return 'outdated';
  return asked.differences.length > 0 ? 'differs' : 'confirmed';
}

/** How far the installed Hermes vouches for what the board shows. */
function standingOf(snapshot: HomeSnapshot): Standing {
  const { asked, choice, facts } = snapshot;
  const state = stateOf(snapshot);
  const installed = choice.pickedBy === 'installation' ? facts.installation?.version : undefined;
  const version = installed ?? choice.catalog.hermesVersion;
  const { differences = [], unloaded = [] } = (snapshot.answered && asked) || {};
  const count = differences.reduce(
    (sum, { surfaces, more, fewer }) => sum + surfaces.length * (more.length + fewer.length),
    0,
  );
  return { state, version, label: say(`hermes.label.${state}`, { version, count }), differences, unloaded };
}

export function hermesService(home: Home, hermes: InstalledHermes): HermesApi {
  // One Hermes runs at a time.
  const inTurn = createQueue();
  let waiting = 0;
  let failure: Message | undefined;

  function askIf(isWanted: () => Promise<boolean> | boolean): Promise<null> {
    waiting++;
    return inTurn(async () => {
      try {
        if (!(await isWanted())) return null;
        const outcome = await askHermes(home, hermes);
        failure = outcome.kind === 'failed' ? outcome.message : undefined;
        return null;
      } finally {
        waiting--;
      }
    });
  }

  /** Once the user has asked, a save is checked too, unless it changed nothing that Hermes' choice depends on. */
  async function isCheckDue(): Promise<boolean> {
    const snapshot = await home.refresh();
    return snapshot.kind === 'ready' && stateOf(snapshot) === 'outdated' && !whyNotAskable(snapshot);
  }

  home.onSaved((snapshot) => {
    if (snapshot.asked) void askIf(isCheckDue);
  });

  return {
    askHermes: () => askIf(() => true),
    hermesAnswered: () => inTurn(() => null),
    hermesStatus: () =>
      home.answer((snapshot) => ({
        ...standingOf(snapshot),
        installation: snapshot.facts.installation,
        obstacle: whyNotAskable(snapshot),
        asking: waiting > 0,
        failure,
      })),
  };
}
