import { fingerprint } from '../config/fingerprint';
import type { HermesApi } from '../contract/hermes';
import { filesOf, sourceOf } from '../evidence/stored-answer';
import type { Home } from '../home/home';
import type { HomeSnapshot } from '../home/snapshot';
import type { InstalledHermes } from '../host/installed-hermes';
import { createQueue } from '../host/queue';
import { askHermes, whyNotAskable } from './ask';
import { readConsent, writeConsent, type Consent } from './consent';
import { confirmationOf } from './confirmation';

/** A fingerprint of everything that Hermes' answer depends on. */
const aboutOf = (snapshot: HomeSnapshot): string => {
  const { facts, saved } = snapshot;
  const source = facts.installation && sourceOf(facts.installation, saved.data);
  return fingerprint([source, filesOf(facts, saved.data), snapshot.question(), snapshot.blindSpots]);
};

export function hermesService(home: Home, hermes: InstalledHermes): HermesApi {
  const { host } = home;
  // One Hermes runs at a time.
  const inTurn = createQueue();
  let waiting = 0;
  /**
   * This process's last attempt to ask. It stands in for the consent where that cannot be stored, and stops an endless
   * loop if each answer is out of date at once.
   */
  let last: (Consent & { readonly about: string }) | undefined;

  async function prospectsOf(snapshot: HomeSnapshot) {
    const consent = last ?? (await readConsent(hermes.userStore, host.place));
    if (!consent) return { isDue: false };
    const about = aboutOf(snapshot);
    const failure = consent.failed?.about === about ? consent.failed.message : undefined;
    const isWanted = !snapshot.currentAnswer && snapshot.choice.pickedBy !== 'user' && !whyNotAskable(snapshot);
    return {
      failure,
      isDue: isWanted && !failure && last?.about !== about && !hermes.noAsk && !hermes.maySyncPackages(),
    };
  }

  async function ask(ifDue: boolean): Promise<void> {
    const snapshot = await home.refresh();
    if (snapshot.kind === 'broken' || (ifDue && !(await prospectsOf(snapshot)).isDue)) return;
    if (whyNotAskable(snapshot)) return;
    const outcome = await askHermes(host, hermes, snapshot);
    const about = aboutOf(snapshot);
    last = { about, failed: outcome.kind === 'failed' ? { about, message: outcome.message } : undefined };
    await writeConsent(hermes.userStore, host.place, last);
    await home.refresh();
  }

  return {
    askHermes({ ifDue = false }) {
      waiting++;
      return inTurn(() => ask(ifDue))
        .finally(() => waiting--)
        .then(() => null);
    },
    hermesStatus() {
      const asking = waiting > 0;
      return home.answer(async (snapshot) => ({
        ...confirmationOf(snapshot),
        ...(await prospectsOf(snapshot)),
        installation: snapshot.facts.installation,
        obstacle: whyNotAskable(snapshot),
        maySyncPackages: hermes.maySyncPackages(),
        asking,
      }));
    },
  };
}
