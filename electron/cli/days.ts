import { MAX_DAYS } from '../../shared/contract/usage';
import { say } from '../../shared/messages';
import { EXIT, Stop } from './output';

/** The value of a `--days` flag. */
export function daysIn(given: string): number {
  const days = /^\d+$/u.test(given) ? Number(given) : 0;
  if (days < 1 || days > MAX_DAYS) throw new Stop(EXIT.usage, say('usage.cli.bad-days', { max: MAX_DAYS, given }));
  return days;
}
