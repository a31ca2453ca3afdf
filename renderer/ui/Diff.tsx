import type { MaskedDiff } from '../../shared/config/document';
import './diff.css';

const SIGN = { same: ' ', added: '+', removed: '-' };
/** A diff's lines are not green and red, because removing a line is as often the safe change as adding one. */
const TONE = { same: undefined, added: 'info', removed: 'quiet' };

export const diffAsText = (diff: MaskedDiff) =>
  diff.map((run) => run.map(({ kind, text }) => `${SIGN[kind]}${text}\n`).join('')).join('...\n');

/** Draws a diff. A line whose number is 0 is drawn without a number. */
export function Diff({ diff }: { diff: MaskedDiff }) {
  return (
    <div className="tb-card tb-diff">
      {diff.map((run, index) => (
        <div key={index} className="tb-diff-run">
          {run.map(({ kind, line, text }, place) => (
            <div key={place} className="tb-diff-line" data-tone={TONE[kind]}>
              {line > 0 && <span className="tb-diff-number">{line}</span>}
              <span className="tb-diff-sign">{SIGN[kind]}</span>
              <span>{text}</span>
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
