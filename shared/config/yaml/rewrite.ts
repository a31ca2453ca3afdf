import { say } from '../../messages';
import { sameValue, type Mapping, type Path } from '../data';
import type { ConfigDocument, ConfigProblem, Rename, TextUndo } from '../document';
import { Editor } from './editor';
import { Fault } from './fault';
import { takeMovedComments, withMovedComments } from './moved-comments';
import { parseConfig } from './parse';
import { withLinesReinstated } from './reinstate';
import { usersPartOf } from './removed-lines';
import { inWrittenOrder, renamesBetween } from './renames';
import { hasPlannedSettings, undoneText } from './undo';

export type Rewritten =
  | { readonly kind: 'rewritten'; readonly document: ConfigDocument }
  | { readonly kind: 'refused'; readonly problem: ConfigProblem };

export interface RewriteOptions {
  /** Repeated keys whose earlier copies are to be removed. */
  readonly dropDuplicates?: readonly Path[];
  /** List items that only change their name, and so keep their line and its comments. */
  readonly renames?: readonly Rename[];
  /** The settings that a fix or a restore writes. A key or an item that moves out of one takes its comments along. */
  readonly fixedPaths?: readonly Path[];
  /** The way back to the exact text from before a save. It is taken only if it leads to the wanted data. */
  readonly textUndo?: TextUndo;
}

const refused = (problem: ConfigProblem): Rewritten => ({ kind: 'refused', problem });

/**
 * Changes as few lines as it takes for the document to hold `data`, and keeps every comment with its item.
 * For that, an item that is renamed or that comes back to its comment keeps its place in its list, wherever `data` has
 * it.
 */
export function rewrite(document: ConfigDocument, data: Mapping, options: RewriteOptions = {}): Rewritten {
  const { dropDuplicates = [], textUndo } = options;
  const hasCopiesToDrop = document.duplicates.some(({ path }) => dropDuplicates.some((one) => sameValue(one, path)));
  if (!hasCopiesToDrop && sameValue(document.data, data)) return { kind: 'rewritten', document };
  if (document.uneditable) return refused(document.uneditable);
  const undone = textUndo && !hasCopiesToDrop ? exactlyUndone(document, data, textUndo) : undefined;
  if (undone?.kind === 'rewritten') return undone;
  const plain = edited(document, data, options);
  const carried = plain.kind === 'rewritten' ? editedWithMoves(document, plain.document, options) : undefined;
  return carried?.kind === 'rewritten' ? carried : plain;
}

/**
 * Makes the edit that gave `plain` once more, so that what it moves keeps its comments. Undefined if no comment moves.
 */
function editedWithMoves(
  document: ConfigDocument,
  plain: ConfigDocument,
  options: RewriteOptions,
): Rewritten | undefined {
  if (!options.fixedPaths?.length) return undefined;
  const { text, moved } = takeMovedComments(document, plain, options.fixedPaths);
  const stripped = moved.length > 0 ? parseConfig(text, document.syntax.dialect) : undefined;
  const written = stripped?.kind === 'parsed' ? edited(stripped.document, plain.data, options) : undefined;
  if (written?.kind !== 'rewritten') return undefined;
  return verified(document, withMovedComments(written.document, moved), (data) => sameValue(data, plain.data));
}

function exactlyUndone(document: ConfigDocument, data: Mapping, textUndo: TextUndo): Rewritten | undefined {
  const text = undoneText(document.text, textUndo);
  if (text === undefined) return undefined;
  return verified(document, text, (undone) => hasPlannedSettings(undone, data, document.data));
}

function edited(document: ConfigDocument, data: Mapping, options: RewriteOptions): Rewritten {
  const start = withLinesReinstated(document, data);
  const renames = renamesBetween(start.data, data, options.renames);
  const wanted = inWrittenOrder(data, document.data, start.data, renames);
  try {
    const text = new Editor(start, options.dropDuplicates ?? [], renames).textWith(wanted);
    return verified(document, text, (written) => sameValue(written, wanted));
  } catch (error) {
    if (error instanceof Fault) return refused(error.toProblem(start.syntax.lineAt));
    throw error;
  }
}

/**
 * Reads the new text again before it is trusted: a gateway reads a broken file as an empty one, which turns tools on.
 */
function verified(before: ConfigDocument, text: string, isWanted: (data: Mapping) => boolean): Rewritten {
  const parsed = parseConfig(text, before.syntax.dialect);
  if (parsed.kind === 'problem' && parsed.problem.message.id === 'yaml.tooLarge')
    return refused({ message: say('yaml.wouldBeTooLarge', parsed.problem.message.values) });
  const isExact =
    parsed.kind === 'parsed' &&
    !parsed.document.uneditable &&
    isWanted(parsed.document.data) &&
    sameValue(usersCommentsIn(parsed.document), usersCommentsIn(before));
  return isExact ? { kind: 'rewritten', document: parsed.document } : refused({ message: say('yaml.unsafeEdit') });
}

const usersCommentsIn = ({ text, syntax }: ConfigDocument): string[] =>
  syntax.comments.flatMap(({ start, end }) => usersPartOf(text.slice(start, end)).trimEnd() || []).toSorted();
