import type { SavingApi } from './saving';
import type { ProfileSave, ProfileSaveResult } from './profiles';
import type { SaveResult } from './views';

type SaveOnBoard = ProfileSave & { readonly board: SavingApi };

/** Whether the file now holds what the user asked for. */
export const isDone = ({ kind }: SaveResult): boolean => kind === 'saved' || kind === 'unchanged';

/**
 * Whether the file is still the reviewed one (`unsaved`), already is what the save would write (`saved`), or neither.
 */
const stateOfFile = ({ board, reviewed }: SaveOnBoard) =>
  board.saveOutcome({ baseRevision: reviewed.revision, sent: reviewed.fingerprint });

async function saveOne(save: SaveOnBoard): Promise<SaveResult> {
  const { board, draft, declinePlugin, reviewed } = save;
  const result = await board.save({ draft, declinePlugin, ticket: reviewed.ticket });
  if (result.kind !== 'changed-on-disk' || (await stateOfFile(save)) !== 'saved') return result;
  // Two profiles may link to one config, which an earlier save has then already written. This profile may still lack
  // the plugin's files, so what is left is saved.
  const rest = await board.review({ draft, declinePlugin });
  return rest?.diff.length === 0 ? board.save({ draft, declinePlugin, ticket: rest.ticket }) : result;
}

/**
 * Saves in several profiles, but in none if one of their files has changed since its review. Each file is its own
 * save, so one that fails on the way leaves those before it saved. The results end with that one.
 */
export async function saveTogether(saves: readonly SaveOnBoard[]): Promise<ProfileSaveResult[]> {
  for (const save of saves) {
    if ((await stateOfFile(save)) === 'unknown')
      return [{ profile: save.profile, result: { kind: 'changed-on-disk' } }];
  }
  const results: ProfileSaveResult[] = [];
  for (const save of saves) {
    const result = await saveOne(save);
    results.push({ profile: save.profile, result });
    if (!isDone(result)) break;
  }
  return results;
}
