import type { Level } from '../../../shared/contract/options';
import type { GuestChoices, Sharing, SharingChoices } from '../../../shared/contract/sharing';

export const NO_CHOICES: SharingChoices = { guests: {} };

/** One step of the user's in the dialog, as a function from the old choices to the new. */
export type Change = (choices: SharingChoices) => SharingChoices;

export interface TableProps {
  platform: string;
  sharing: Sharing;
  choices: SharingChoices;
  /** True while `sharing` is still the board's answer to earlier choices. */
  isPending: boolean;
  change: (change: Change) => void;
  /** Opens the dialog for a column's folders. */
  editFolders: (column: string) => void;
}

export const withGuest =
  (column: string, change: GuestChoices): Change =>
  (choices) => ({ ...choices, guests: { ...choices.guests, [column]: { ...choices.guests[column], ...change } } });

export const withLevel =
  (column: string, row: string, level: Level): Change =>
  (choices) =>
    withGuest(column, { levels: { ...choices.guests[column]?.levels, [row]: level } })(choices);

/**
 * Removes these people from every list. A person is either an owner or in one list, so picking them for one place takes
 * them out of the others.
 */
function withoutPeople(choices: SharingChoices, leaving: readonly string[]): SharingChoices {
  const guests = Object.entries(choices.guests).map(([column, guest]): [string, GuestChoices] => [
    column,
    { ...guest, ids: guest.ids?.filter((id) => !leaving.includes(id)) },
  ]);
  return { ...choices, guests: Object.fromEntries(guests) };
}

export const withOwners =
  (owners: string[]): Change =>
  (choices) => ({ ...withoutPeople(choices, owners), owners });

export const withPeople =
  (column: string, ids: string[]): Change =>
  (choices) =>
    withGuest(column, { ids })(withoutPeople(choices, ids));
