import type { Message } from '../messages';
import type { Effect, LimitChange } from './views';

/** Whether an effect lets anybody do more than before. */
export const isWidening = ({ gained, limits, waiting = [] }: Effect): boolean =>
  gained.length > 0 || limits.some(({ widens }) => widens) || waiting.some(({ comesOn }) => comesOn);

/** One clause for each toolset that starts or stops waiting, such as "x_search stays off once its key is set". */
export const waitingClauses = ({ waiting = [] }: Pick<Effect, 'waiting'>): Message[] =>
  waiting.map(({ toolset, comesOn }) => ({ id: 'headline.waiting', values: { toolset, comesOn: String(comesOn) } }));

const locksOrUnlocks = ({ kind, before, after }: LimitChange): boolean => kind === 'lock' && !(before && after);

/** True where the columns become locked, false where they lose a lock, and undefined where neither happens. */
export function lockedBy(limits: readonly LimitChange[]): boolean | undefined {
  const changes = limits.filter(locksOrUnlocks);
  return changes.length > 0 ? changes.some(({ after }) => after !== undefined) : undefined;
}

/** An effect as the command line prints it and History stores it. Locks and owners have fields of their own there. */
export function effectJson({ columns, gained, lost, tokens, limits, waiting }: Effect) {
  const owners = limits.find(({ kind }) => kind === 'owners');
  const others = limits.filter((change) => change !== owners && !locksOrUnlocks(change));
  const locked = lockedBy(limits);
  return {
    surfaces: columns,
    gained,
    lost,
    tokens,
    ...(waiting && { waiting }),
    ...(locked !== undefined && { locked }),
    ...(owners && { owners: owners.after?.ids ?? [] }),
    ...(others.length > 0 && {
      limits: others.map(({ kind, before, after, from, areGuests }) => ({ kind, before, after, from, areGuests })),
    }),
  };
}
