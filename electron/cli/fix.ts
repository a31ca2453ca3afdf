import { FINDING_CODES, type Finding } from '../../shared/contract/findings';
import type { Draft } from '../../shared/contract/intents';
import { unknownName } from '../../shared/contract/names';
import { say, type Message } from '../../shared/messages';
import type { ApplyOptions } from './apply';
import { change } from './change';
import { CHANGING_PROFILES, type Command } from './command';
import { sure, unknown, type Board } from './context';
import { EXIT, print, Stop, text, warn, worded } from './output';

/**
 * Builds a draft of the fixes for these codes. They are planned one at a time, since each changes what the next must
 * do, and none is tried twice.
 */
async function fixesFor(board: Board, codes: Finding['code'][]) {
  const [draft, made]: [Draft, Finding[]] = [[], []];
  for (;;) {
    const left = await sure(board.findings({ draft: [...draft], withFixes: true, codes }));
    const next = left.find(({ id, fix: action }) => action && !made.some((earlier) => earlier.id === id));
    if (!next?.fix) return { draft, made, left };
    draft.push(...next.fix.intents);
    made.push(next);
  }
}

const titleOf = ({ code, line }: Finding): string =>
  line === undefined ? code : `${code} ${text('cli.why.line', { line })}`;

export const fix: Command<ApplyOptions> = {
  usage: 'fix <code...>',
  help: 'cli.help.fix',
  flags: CHANGING_PROFILES,
  async run(options, typed) {
    const stray = typed.find((name) => !FINDING_CODES.some((code) => code === name));
    if (stray !== undefined) throw unknown(unknownName('finding', stray, FINDING_CODES));
    const codes = FINDING_CODES.filter((code) => typed.includes(code));
    const unfixed: Message[] = [];
    await change(options, [], async (board) => {
      const { draft, made, left } = await fixesFor(board, codes);
      const byHand = left.map((each) => say('cli.fix.by-hand', { finding: titleOf(each), message: each.message }));
      if (options.allProfiles) {
        const { profile = '' } = (await board.load({})).place;
        if (left.length > 0) unfixed.push(say('profiles.cli.heading', { profile }), ...byHand);
        return draft;
      }
      if (made.length === 0 && left.length > 0)
        throw new Stop(EXIT.refused, [...byHand, say('cli.not-written')], { code: 'no-fix' });
      if (!options.json && made.length > 0)
        print([...made.flatMap((each) => (each.fix ? `${titleOf(each)}: ${worded(each.fix.label)}` : [])), '']);
      unfixed.push(...byHand);
      return draft;
    });
    if (unfixed.length === 0) return EXIT.done;
    warn(...unfixed.map(worded));
    return EXIT.findings;
  },
};
