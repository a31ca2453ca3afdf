import { useMemo } from 'react';
import { platformOf } from '../../shared/catalog/parts';
import type { Preview, ReadyBoard, ColumnView } from '../../shared/contract/views';
import { allPlatformsBut, asAllPlatforms, everywhereFor } from '../../shared/contract/where';
import type { Message } from '../../shared/messages';
import { useParts } from './parts';
import { usePreferences } from './preferences';

/** For a label such as "everywhere" or "all platforms" at the start of a title or a sentence. */
export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const textOf = (text: string): Message => ({ id: 'text', values: { text } });

/** The name to show for a part. A list of people is a heading like "Groups", so its name starts with a capital. */
const nameOf = (kind: string, id: string) => (kind === 'people' ? capitalised(id) : id);

/**
 * The label of a column that the board does not list yet, such as a new list of people or a chat whose id was typed.
 * The board lists those only once they are saved.
 */
function unlistedLabel(key: string, columns: readonly ColumnView[]): Message {
  const [first, kind = '', ...id] = key.split('/');
  const platform = columns.find((each) => each.key === first)?.label;
  return platform && kind
    ? { id: 'part.label', values: { platform, kind, name: nameOf(kind, id.join('/')) } }
    : textOf(key);
}

/** The platforms that the matrix shows: those that the user picked, or else those that the board suggests. */
export function useShownPlatforms(platforms: readonly ColumnView[]) {
  const columns = usePreferences((preferences) => preferences.columns);
  return useMemo(() => {
    const chosen = platforms.filter(({ key }) => columns?.includes(key));
    return chosen.length > 0 ? chosen : platforms.filter(({ suggested }) => suggested);
  }, [platforms, columns]);
}

/** The labels of these columns: suggested platforms first, then parts, then the other platforms. */
export function labelsOf(keys: readonly string[], columns: readonly ColumnView[]): Message[] {
  const left = new Set(keys);
  const known = columns.filter(({ key }) => left.delete(key));
  const rank = ({ suggested, part }: ColumnView) => (suggested ? 0 : part ? 1 : 2);
  return [
    ...known.toSorted((one, other) => rank(one) - rank(other)).map(({ label }) => label),
    ...[...left].map((key) => unlistedLabel(key, columns)),
  ];
}

const platformKeysOf = (columns: readonly ColumnView[]) => columns.flatMap(({ key, part }) => (part ? [] : key));

/** "everywhere" or "everywhere but …" for these columns, or undefined where naming them is shorter. */
export function everywhereIn(keys: readonly string[], columns: readonly ColumnView[]): Message[] | undefined {
  const everywhere = everywhereFor(keys, platformKeysOf(columns), (key) => labelsOf([key], columns)[0]!);
  return everywhere && [everywhere];
}

/**
 * "all platforms" or "all platforms (except …)" as the subject of a sentence, or undefined if more than a few platforms
 * are missing from `keys`.
 */
function allPlatforms(keys: readonly string[], columns: readonly ColumnView[]): Message[] | undefined {
  const summary = asAllPlatforms(keys, platformKeysOf(columns));
  if (!summary) return undefined;
  return [...labelsOf(summary.parts, columns), allPlatformsBut(labelsOf(summary.others, columns))];
}

export const titleOf = (keys: readonly string[], columns: readonly ColumnView[]): Message[] =>
  everywhereIn(keys, columns) ?? fewLabelsOf(keys, columns);

/**
 * Names these columns briefly for a sentence, such as "CLI, Desktop and 8 more" or "all platforms (except Webhook)".
 */
export function fewLabelsOf(keys: readonly string[], columns: readonly ColumnView[], limit = 4): Message[] {
  return fewOf(allPlatforms(keys, columns) ?? labelsOf(keys, columns), limit);
}

/** At most `limit` labels, of which the last counts those that are left out. */
export function fewOf(labels: Message[], limit: number): Message[] {
  if (labels.length <= limit) return labels;
  return [...labels.slice(0, limit - 1), { id: 'ui.more', values: { count: labels.length - limit + 1 } }];
}

export const columnsOf = ({ platforms, parts }: ReadyBoard): ColumnView[] => [...platforms, ...parts];

export function viewOf(key: string, board: ReadyBoard): ColumnView {
  const known = columnsOf(board).find((each) => each.key === key);
  if (known) return known;
  const [platform = '', word, ...rest] = key.split('/');
  const id = rest.join('/');
  const kind = word === 'people' ? word : 'chat';
  const label = unlistedLabel(key, board.platforms);
  return {
    key,
    label,
    inUse: true,
    suggested: false,
    sharesListWith: [],
    part: { platform, kind, id, name: textOf(nameOf(kind, id)) },
  };
}

export interface ShownColumn extends ColumnView {
  /** For a platform with parts: how many it has, and whether their columns are shown. */
  readonly parts?: { readonly count: number; readonly open: boolean };
}

const rankOf = ({ part }: ColumnView) => (part?.kind === 'groups' ? 0 : part?.kind === 'people' ? 1 : 2);

/** A platform with more parts than this starts with their columns folded away. */
const FEW_PARTS = 4;

/** The matrix's columns: the shown platforms, each with its parts beside it. */
export function useColumns(board: ReadyBoard, preview: Preview): ShownColumn[] {
  const shown = useShownPlatforms(board.platforms);
  const unfolded = useParts((state) => state.unfolded);
  // The parts' keys are joined into one string, so that `useMemo` keeps the columns when a new preview has the same
  // parts.
  const keys = JSON.stringify(Object.keys(preview.columns).filter((key) => platformOf(key) !== key));
  return useMemo(() => {
    const left = new Set<string>(JSON.parse(keys) as string[]);
    const saved = board.parts.filter(({ key }) => left.delete(key));
    // The parts are sorted, so that an unsaved list of people already stands where it will be once it is saved.
    const parts = [...saved, ...[...left].map((key) => viewOf(key, board))].toSorted((a, b) => rankOf(a) - rankOf(b));
    return shown.flatMap((platform): ShownColumn[] => {
      const own = parts.filter(({ part }) => part?.platform === platform.key);
      const open = unfolded.get(platform.key) ?? own.length <= FEW_PARTS;
      return own.length === 0
        ? [platform]
        : [{ ...platform, parts: { count: own.length, open } }, ...(open ? own : [])];
    });
  }, [board, shown, unfolded, keys]);
}
