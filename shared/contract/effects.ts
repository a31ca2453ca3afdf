import type { Effect, LimitChange } from './views';

/** Whether an effect lets anybody do more than before. */
export const isWidening = ({ gained, limits }: Effect): boolean =>
  gained.length > 0 || limits.some(({ widens }) => widens);

const locksOrUnlocks = ({ kind, before, after }: LimitChange): boolean => kind === 'lock' && !(before && after);

/** True where the columns become locked, false where they lose a lock, and undefined where neither happens. */
export function lockedBy(limits: readonly LimitChange[]): boolean | undefined {
  const changes = limits.filter(locksOrUnlocks);
  return changes.length > 0 ? changes.some(({ after }) => after !== undefined) : undefined;
}

/** An effect as the command line prints it and History stores it. Locks and owners have fields of their own there. */
export function effectJson({ columns, gained, lost, tokens, limits }: Effect) {
  const owners = limits.find(({ kind }) => kind === 'owners');
  const others = limits.filter((change) => change !== owners && !locksOrUnlocks(change));
  const locked = lockedBy(limits);
  return {
    surfaces: columns,
    gained,
    lost,
    tokens,
    ...(locked !== undefined && { locked }),
    ...(owners && { owners: owners.after?.ids ?? [] }),
    ...(others.length > 0 && {
      limits: others.map(({ kind, before, after, from, areGuests }) => ({ kind, before, after, from, areGuests })),
    }),
  };
}
