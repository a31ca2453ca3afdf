import { effectJson } from '../../shared/contract/effects';
import { say } from '../../shared/messages';
import type { Command } from './command';
import { catalogNamed, open, sure } from './context';
import { namingIn } from './naming';
import { EXIT, print, printJson, Stop, text, worded } from './output';
import { effectLines, noteLines } from './review';

export const compare: Command = {
  usage: 'compare',
  help: 'releases.help',
  async run({ catalog, ...options }) {
    if (catalog === undefined) throw new Stop(EXIT.usage, say('releases.say-which'));
    const to = await catalogNamed(catalog);
    // Only the rules of the two releases count, so there is nothing to ask Hermes.
    const { board } = await open({ ...options, ask: false });
    const comparison = await sure(board.compareRelease({ to }));
    if (comparison.kind === 'unreadable') throw new Stop(EXIT.usage, comparison.message, { line: comparison.line });

    const { effects, highlights, renamed, keptOut, isVerified, notes } = comparison;
    const versions = { from: comparison.from, to: comparison.to };
    if (options.json) {
      const advice = notes.map(({ message }) => worded(message));
      printJson({
        ...versions,
        verified: isVerified,
        effects: effects.map(effectJson),
        renamed,
        keptOut,
        notes: advice,
      });
      return;
    }
    print([
      text('releases.heading', versions),
      '',
      ...(highlights.length > 0 ? effectLines(highlights, await namingIn(board)) : [text('ui.effects.none')]),
      ...notes.flatMap((note) => ['', ...noteLines(note)]),
    ]);
  },
};
