/**
 * A short hash of a JSON value. It tells accidental differences, and is not safe against someone who crafts a
 * collision.
 */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value ?? null);
  let [first, second] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 16_777_619);
    second = Math.imul(second + text.charCodeAt(at), 2_654_435_761);
  }
  return `${text.length}.${first >>> 0}.${second >>> 0}`;
}
