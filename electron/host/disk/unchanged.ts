import { peekStats } from './peek';

/**
 * Some file systems round modification times to two seconds, so a younger file could change again and keep its time.
 */
const SETTLED_MS = 2000;

/**
 * Caches what `read` gives for some files until one of them changes. Without it, each poll of a large home would hold
 * up clicks for 90 ms.
 */
export function whileUnchanged<Paths extends string[], Answer>(read: (...paths: Paths) => Answer): typeof read {
  const known = new Map<string, { stamp: string; answer: Answer }>();
  return (...paths) => {
    const key = paths.join('\0');
    const stats = paths.map(peekStats);
    const stamp = String(stats.map((each) => each && [each.size, each.mtimeMs, each.ctimeMs]));
    const last = known.get(key);
    if (last?.stamp === stamp) return last.answer;
    const isSettled = stats.every((each) => !each || Date.now() - each.ctimeMs > SETTLED_MS);
    const answer = read(...paths);
    if (isSettled) known.set(key, { stamp, answer });
    return answer;
  };
}
