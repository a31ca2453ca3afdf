import { costOf, type Cost } from '../command';
import { interleaved, ratio, type Figure, type Part } from '../figures';
import { createStage, TEN_TIMES, USUAL, type Size } from '../homes';

const ROUNDS = 3;

/** Run in this order on a new home, so that each change saves and the history has entries. */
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

function costsAt(scratch: string, size: Size): Cost[] {
  const stage = createStage(scratch, size);
  // `check` has findings in this home.
  return COMMANDS.map((command) => costOf(stage, command, command === 'check' ? 1 : 0));
}

export const growth: Part = async (scratch) => {
  const { usual, large } = await interleaved(ROUNDS, {
    usual: () => costsAt(scratch, USUAL),
    large: () => costsAt(scratch, TEN_TIMES),
  });
  function worst(what: string, unit: keyof Cost): Figure {
    const figures = COMMANDS.map((command, at) => {
      const of = (rounds: Cost[][]) => rounds.map((costs) => costs[at]![unit]);
      const figure = ratio(`${what} of a command, ten times against usual`, of(large), of(usual), unit, 12);
      return { ...figure, detail: `\`${command}\`: ${figure.detail}` };
    });
    return figures.reduce((most, figure) => (figure.value > most.value ? figure : most));
  }
  return [worst('Time', 'ms'), worst('Memory', 'MiB')];
};
