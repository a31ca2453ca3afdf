import { SEVERITIES, type Finding } from '../../shared/contract/findings';
import type { Command } from './command';
import { open, sure } from './context';
import { driftJson, wideningLines, wideningOf } from './drift';
import { EXIT, print, printJson, text, worded, type Line } from './output';
import { namingIn } from './naming';

const STYLES = { error: 'red', warning: 'yellow', note: 'dim' } as const;
/** Stands for the file as a whole, as in other linters. */
const FIRST_LINE = 1;

function linesOf(configPath: string, { code, severity, file = configPath, line, message }: Finding): Line[] {
  const place = line === undefined ? file : `${file}:${line}`;
  return [
    [`${place}: `, { text: severity, style: STYLES[severity] }, { text: ` ${code}`, style: 'dim' }],
    `  ${worded(message)}`,
    '',
  ];
}

function summaryOf(findings: readonly Finding[]): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? text(`ui.findings.${severity}`, { count }) : [];
  });
  return counts.length > 0 ? text('cli.check.summary', { counts: counts.join(', ') }) : `${text('ui.findings.none')}.`;
}

export const check: Command = {
  usage: 'check',
  help: 'cli.help.check',
  async run(options) {
    const { board, view } = await open(options);
    const widened = await wideningOf(board);
    const findings = await sure(board.findings({ draft: [], withFixes: false }));
    const path = view.place.configPath;
    if (options.json) {
      const all = findings.map(({ code, severity, file, line = FIRST_LINE, message }) => ({
        code,
        severity,
        file,
        line,
        message: worded(message),
      }));
      printJson({ findings: all, drift: widened && driftJson(widened) });
    } else {
      print([
        ...(view.exists ? [] : [text('cli.check.no-file', { path })]),
        ...findings.flatMap((finding) => linesOf(path, finding)),
        [{ text: summaryOf(findings), style: 'bold' }],
        ...(widened ? wideningLines(widened, await namingIn(board)) : []),
      ]);
    }
    // Drift is no mistake in the file, and a config that is deployed from git drifts with every commit.
    return findings.some(({ severity }) => severity !== 'note') ? EXIT.findings : EXIT.done;
  },
};
