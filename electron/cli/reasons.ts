// How `why`, `who` and `audit` print the reasons for a verdict.
import type { AdmissionReason, Power } from '../../shared/contract/access';
import type { Reason } from '../../shared/contract/views';
import { text, worded, type Line, type Span } from './output';

export const MARKS: Readonly<Record<Reason['status'], Span>> = {
  pass: { text: '✓', style: 'cyan' },
  fail: { text: '✗', style: 'bold' },
  unknown: { text: '?', style: 'dim' },
  info: { text: '·', style: 'dim' },
};

export function stepLine({ status, message, file, line }: AdmissionReason): Line {
  const place = file === undefined ? '' : ` (${file}${line === undefined ? '' : `:${line}`})`;
  return ['  ', MARKS[status], ` ${worded(message)}`, { text: place, style: 'dim' }];
}

export const stepJson = ({ message, ...rest }: AdmissionReason) => ({
  code: message.id,
  ...rest,
  message: worded(message),
});

/** A power's heading, to go in the middle of a line. */
export const powerWords = (power: Power): string =>
  text(`power.${power}`).replace(/^./u, (first) => first.toLowerCase());
