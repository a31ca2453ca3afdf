import { FINDING_CODES, type Finding } from '../../shared/contract/findings';
import type { Draft } from '../../shared/contract/intents';
import { unknownName } from '../../shared/contract/names';
import { say } from '../../shared/messages';
import { apply, type ApplyOptions } from './apply';
import { CHANGING, type Command } from './command';
import { open, sure, unknown, type Board } from './context';
import { EXIT, print, Stop, text, warn, worded } from './output';

/** One fix at a time, since each changes what the next must do. None is tried twice. */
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
  flags: CHANGING,
  async run(options, typed) {
    const stray = typed.find((name) => !FINDING_CODES.some((code) => code === name));
    if (stray !== undefined) throw unknown(unknownName('finding', stray, FINDING_CODES));
    const { board } = await open(options);
    const codes = FINDING_CODES.filter((code) => typed.includes(code));
    const { draft, made, left } = await fixesFor(board, codes);
    const byHand = left.map((each) => say('cli.fix.by-hand', { finding: titleOf(each), message: each.message }));
    if (made.length === 0 && left.length > 0)
      throw new Stop(EXIT.refused, [...byHand, say('cli.not-written')], { code: 'no-fix' });

    if (!options.json && made.length > 0)
      print([...made.flatMap((each) => (each.fix ? `${titleOf(each)}: ${worded(each.fix.label)}` : [])), '']);
    const exitCode = await apply(board, draft, options);
    if (left.length > 0) warn(...byHand.map(worded));
    return left.length > 0 ? EXIT.findings : exitCode;
  },
};
