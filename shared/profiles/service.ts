import type { BoardApi } from '../contract/board';
import type { ProfilesApi } from '../contract/profiles';
import { saveTogether } from '../contract/save-together';
import type { Host } from '../host/host';
import { closingOpenWays } from './closing';
import { copiedTo } from './copy';

/** The calls that are about one profile. */
export type ProfileBoard = Omit<BoardApi, keyof ProfilesApi>;

/**
 * Changes other profiles, each through a board of its own, so that every rule of a review and a save holds there too.
 */
export function profilesService(
  host: Host,
  open: ProfileBoard,
  createBoard: (host: Host) => ProfileBoard,
): ProfilesApi {
  const boards = new Map<string, ProfileBoard>();

  async function otherHosts(): Promise<Map<string, Host>> {
    const hosts = host.place.profile === undefined ? [] : await host.profiles();
    const named = hosts.flatMap((each) => (each.place.profile ? [[each.place.profile, each] as const] : []));
    return new Map(named.filter(([profile]) => profile !== host.place.profile));
  }

  async function boardOf(profile: string): Promise<ProfileBoard | undefined> {
    if (profile === host.place.profile) return open;
    const other = (await otherHosts()).get(profile);
    if (other && !boards.has(profile)) boards.set(profile, createBoard(other));
    return other && boards.get(profile);
  }

  return {
    otherProfiles: async () => [...(await otherHosts()).keys()],
    async reviewProfile({ profile, draft: given, isCopy, declinePlugin }) {
      const board = await boardOf(profile);
      if (!board) return { profile, draft: given, review: null };
      await board.load({});
      const draft = isCopy ? await copiedTo(board, given) : given;
      return { profile, draft, review: await board.review({ draft, declinePlugin }) };
    },
    async closeOpenWays({ draft }) {
      // The open board goes first, because it reads every profile again for the others.
      const here = await closingOpenWays(open, draft);
      const otherProfiles = [];
      for (const profile of (await otherHosts()).keys()) {
        const board = await boardOf(profile);
        const steps = board ? await closingOpenWays(board, []) : [];
        if (steps.length > 0) otherProfiles.push({ profile, draft: steps });
      }
      return { here, otherProfiles };
    },
    async saveProfiles({ saves }) {
      const withBoards = [];
      for (const save of saves) {
        const board = await boardOf(save.profile);
        if (!board) return [{ profile: save.profile, result: { kind: 'changed-on-disk' } }];
        withBoards.push({ ...save, board });
      }
      return saveTogether(withBoards);
    },
  };
}
