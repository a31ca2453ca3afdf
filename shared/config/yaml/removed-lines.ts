/**
 * Toolboard never deletes a comment. But a comment that stayed behind alone would seem to be about the next item, so
 * a removed line that has a comment leaves a note with its name:
 *
 *     - terminal  # for ops      becomes      # (removed) - terminal  # for ops
 *
 * The mark tells these notes from lines that the user commented out, which Toolboard never touches.
 */
export const REMOVED_MARK = '# (removed) ';

/**
 * The note for a removed line, without its indentation. `comment` includes the spaces before it, and may be empty.
 * A key leaves only its name, since its value may be long or secret.
 */
export function noteOfRemoval(code: string, comment: string): string {
  const name = code.replace(/^(?!- )(.*?:)\s.*/, '$1');
  // The first `#` after the mark must be where the user's comment starts.
  return name.includes('#') ? comment.trimStart() : REMOVED_MARK + name + comment;
}

/** The part of a comment that the user wrote, which is empty for a note that has only a name. */
export const usersPartOf = (comment: string): string =>
  comment.startsWith(REMOVED_MARK) ? comment.slice(1).replace(/^[^#]*/, '') : comment;

/** Ranks the lines of a block by how deeply they are nested. A dash may stand in the same column as its list's key. */
export const depthOf = (column: number, code: string): number => 2 * column + Number(/^-(?:\s|$)/.test(code));
