// Access, Activity, "Share this bot" and the review of several profiles, in the window and in the side panel.
import type { Relay } from '../../e2e/panel/relay';
import { UNTHROTTLED, withApp } from '../app/launch';
import { forPanel, openMatrix, withRelay } from '../app/panel';
import { timeScreens, type ScreenTimes } from '../app/screens';
import { clubStage, LARGE_CLUB, SMALL_CLUB, type ClubSize } from '../club';
import { interleaved, median, ratio, rounded, type Figure, type Part } from '../figures';
import { TEN_TIMES_TARGETS, USUAL_TARGETS } from './clicks';

const ROUNDS = 3;

const SCREENS = [
  ['access', 'Opening Access'],
  ['activity', 'Opening Activity'],
  ['share', 'Opening Share this bot'],
  ['reviewOfAll', 'Reviewing every profile'],
] as const;

function choiceFigure(rounds: readonly ScreenTimes[], where: string, target: number): Figure {
  const choices = rounds.flatMap(({ shareChoices }) => shareChoices);
  const [tick = NaN, result = NaN] = (['tick', 'result'] as const).map((end) =>
    median(choices.map((choice) => choice[end])),
  );
  const detail = `the board’s answer after ${rounded(result)} ms`;
  return { measure: `A choice in Share this bot, ${where}`, value: tick, unit: 'ms', target, detail };
}

async function figuresIn(place: string, timesOn: (size: ClubSize) => Promise<ScreenTimes>): Promise<Figure[]> {
  const { small, large } = await interleaved(ROUNDS, {
    small: () => timesOn(SMALL_CLUB),
    large: () => timesOn(LARGE_CLUB),
  });
  return [
    ...SCREENS.map(([screen, name]) =>
      ratio(
        `${name}, large club against small, ${place}`,
        large.map((times) => times[screen]),
        small.map((times) => times[screen]),
        'ms',
        12,
      ),
    ),
    choiceFigure(small, `small club, ${place}`, USUAL_TARGETS.tick),
    choiceFigure(large, `large club, ${place}`, TEN_TIMES_TARGETS.tick),
  ];
}

const inWindow = (scratch: string, size: ClubSize) =>
  withApp('toolboard', clubStage(scratch, size), (app) => timeScreens(app, size.profiles), UNTHROTTLED);

function inPanel(scratch: string, size: ClubSize, relay: Relay) {
  const stage = forPanel(clubStage(scratch, size), relay);
  return withApp(
    'desktop',
    stage,
    (app) => openMatrix(app, relay, stage).then(() => timeScreens(app, size.profiles)),
    UNTHROTTLED,
  );
}

export const screens: Part = async (scratch) => [
  ...(await figuresIn('in the window', (size) => inWindow(scratch, size))),
  ...(await withRelay((relay) => figuresIn('in the panel', (size) => inPanel(scratch, size, relay)))),
];
