import { peekStats } from './peek';

/** Some file systems keep times this coarsely, so a file that is younger could change again unseen. */
const SETTLED_MS = 2000;

/** For large files that are polled: `read` runs again only once one of them has changed. */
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
