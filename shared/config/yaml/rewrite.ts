import { say } from '../../messages';
import { sameValue, type Mapping, type Path } from '../data';
import type { ConfigDocument, ConfigProblem } from '../document';
import { Editor } from './editor';
import { Fault } from './fault';
import { parseConfig } from './parse';
import { renamesBetween } from './renames';

export type Rewritten =
  | { readonly kind: 'rewritten'; readonly document: ConfigDocument }
  | { readonly kind: 'refused'; readonly problem: ConfigProblem };

export interface RewriteOptions {
  /** Repeated keys whose earlier copies are to go. */
  readonly dropDuplicates?: readonly Path[];
}

const refused = (problem: ConfigProblem): Rewritten => ({ kind: 'refused', problem });

/** Changes as few lines as it takes for the document to hold `data`, and keeps every comment. */
export function rewrite(
  document: ConfigDocument,
  data: Mapping,
  { dropDuplicates = [] }: RewriteOptions = {},
): Rewritten {
  const hasCopiesToDrop = document.duplicates.some(({ path }) => dropDuplicates.some((one) => sameValue(one, path)));
  if (!hasCopiesToDrop && sameValue(document.data, data)) return { kind: 'rewritten', document };
  if (document.uneditable) return refused(document.uneditable);
  try {
    const editor = new Editor(document, dropDuplicates, renamesBetween(document.data, data));
    return verified(document, editor.textWith(data), data);
  } catch (error) {
    if (error instanceof Fault) return refused(error.toProblem(document.syntax.lineAt));
    throw error;
  }
}

/** A gateway reads a broken file as an empty one, which turns tools back on. So no edit is taken on trust. */
function verified(before: ConfigDocument, text: string, data: Mapping): Rewritten {
  const parsed = parseConfig(text, before.syntax.dialect);
  if (parsed.kind === 'problem' && parsed.problem.message.id === 'yaml.tooLarge')
    return refused({ message: say('yaml.wouldBeTooLarge', parsed.problem.message.values) });
  const isExact =
    parsed.kind === 'parsed' &&
    !parsed.document.uneditable &&
    sameValue(parsed.document.data, data) &&
    sameValue(commentsOf(parsed.document), commentsOf(before));
  return isExact ? { kind: 'rewritten', document: parsed.document } : refused({ message: say('yaml.unsafeEdit') });
}

const commentsOf = ({ text, syntax }: ConfigDocument): string[] =>
  syntax.comments.map(({ start, end }) => text.slice(start, end));
