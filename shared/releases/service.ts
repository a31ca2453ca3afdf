import type { Catalog } from '../catalog/catalog';
import { releaseForVersion } from '../catalog/releases';
import type { ReleasesApi, UnreadableUnderRelease } from '../contract/releases';
import { isUsersChoice, ownCatalog } from '../home/catalog-choice';
import type { Home } from '../home/home';
import { createSnapshot, evidenceIn, type HomeSnapshot } from '../home/snapshot';
import { say, sentences } from '../messages';
import { compareReleases } from './compare';

/**
 * The shipped rules of the release that the home runs. Hermes' own answer is left aside, or each way in which it
 * differs from the rules would pass for a change. The user's choice of a release counts only where no Hermes is
 * installed.
 */
function currentCatalog({ choice, facts, saved }: HomeSnapshot): Catalog {
  return isUsersChoice(choice) && !facts.installation ? choice.catalog : ownCatalog(facts, saved.data).catalog;
}

export function releasesService(home: Home): ReleasesApi {
  /**
   * A snapshot under one release's rules. Real requests hold for the installed release only, so both sides of a
   * comparison go without them.
   */
  async function byRulesOf(catalog: Catalog): Promise<HomeSnapshot | UnreadableUnderRelease> {
    const files = await home.readUnder(catalog);
    if (files.kind === 'ready') return createSnapshot(files, { ...evidenceIn(files), requests: [] });
    const { message, line } = files.problem;
    const lead = say('releases.unreadable', { version: catalog.hermesVersion, line: line ?? 0 });
    return { kind: 'unreadable', message: sentences(lead, message, files.consequence), line };
  }

  return {
    compareRelease: ({ to }) =>
      home.answer(async (snapshot) => {
        const target = typeof to === 'string' ? releaseForVersion(to).catalog : to;
        const [before, after] = await Promise.all([byRulesOf(currentCatalog(snapshot)), byRulesOf(target)]);
        if (before.kind === 'unreadable') return before;
        return after.kind === 'unreadable' ? after : compareReleases(before, after);
      }),
  };
}
