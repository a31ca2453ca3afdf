// Whether a command's time and memory grow no faster than the home does.
import { clubStage, LARGE_CLUB, SMALL_CLUB, WAITING_CODE } from '../club';
import { costOf, type Cost } from '../command';
import { ratio, type Figure, type Part } from '../figures';
import { createStage, TEN_TIMES, USUAL, type Stage } from '../homes';

/** The commands of each list run in this order on a new home, so that every change has something to save. */
const COMMANDS = [
  'list',
  'list --json',
  'why terminal --platform telegram',
  'check',
  'disable terminal --platform cli',
  'disable mcp-* --platform telegram',
  'enable mcp-* --platform slack',
  'disable mcp-* --everywhere',
  'unblock mcp-*',
  'preset safe --platform discord',
  'history',
];

const SHARING_COMMANDS = [
  'activity',
  `approve ${WAITING_CODE}`,
  'people list0 41100000 41100025 --platform telegram',
  'folders --platform telegram/people/list1 --read /srv/club/new',
  'enable web_extract --platform telegram/people/list1 --approval',
  'compare --catalog latest',
  'audit --forbid shell',
  'check --all-profiles',
  'disable web --platform telegram --all-profiles',
];

/** `check` and `audit` find something in these homes, and then exit with 1. */
const exitCodeOf = (command: string) => (/^(?:check|audit)/u.test(command) ? 1 : 0);

/** Gives the command that grows most in time, and the one that grows most in memory. */
function worstGrowth(subject: string, commands: readonly string[], small: Stage, large: Stage): Figure[] {
  const costs = commands.map((command) => ({
    command,
    inSmall: costOf(small, command, exitCodeOf(command)),
    inLarge: costOf(large, command, exitCodeOf(command)),
  }));
  function worst(what: string, unit: keyof Cost): Figure {
    const figures = costs.map(({ command, inSmall, inLarge }) => {
      const figure = ratio(`${what} of ${subject}`, [inLarge[unit]], [inSmall[unit]], unit, 12);
      return { ...figure, detail: `\`${command}\`: ${figure.detail}` };
    });
    return figures.reduce((most, figure) => (figure.value > most.value ? figure : most));
  }
  return [worst('Time', 'ms'), worst('Memory', 'MiB')];
}

export const growth: Part = async (scratch) => [
  ...worstGrowth(
    'a command, ten times against usual',
    COMMANDS,
    createStage(scratch, USUAL),
    createStage(scratch, TEN_TIMES),
  ),
  ...worstGrowth(
    'a command for sharing, large club against small',
    SHARING_COMMANDS,
    clubStage(scratch, SMALL_CLUB),
    clubStage(scratch, LARGE_CLUB),
  ),
];
