import { SEVERITIES, type Finding } from '../../shared/contract/findings';
import { findingsOf } from '../../shared/findings/find';
import { say } from '../../shared/messages';
import { plainText } from '../../shared/messages/plain';
import { open, type Invocation } from './context';
import { driftJson, wideningLines, wideningOf } from './drift';
import { EXIT, print, printJson, type Line } from './output';

const STYLES = { error: 'red', warning: 'yellow', note: 'dim' } as const;
/** Stands for the file as a whole, as in other linters. */
const FIRST_LINE = 1;

function linesOf(configPath: string, { code, severity, file = configPath, line, message }: Finding): Line[] {
  const place = line === undefined ? file : `${file}:${line}`;
  return [
    [`${place}: `, { text: severity, style: STYLES[severity] }, { text: ` ${code}`, style: 'dim' }],
    `  ${plainText(message)}`,
    '',
  ];
}

function summaryOf(findings: readonly Finding[]): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? plainText(say(`ui.findings.${severity}`, { count })) : [];
  });
  return counts.length > 0 ? `${counts.join(', ')}. Findings in the window has one-click fixes.` : 'No mistakes found.';
}

export async function check(options: Invocation): Promise<number> {
  const opened = await open(options);
  const { snapshot } = opened;
  const widened = await wideningOf(opened);
  const findings = findingsOf(snapshot);
  if (options.json) {
    printJson({
      findings: findings.map(({ code, severity, file, line = FIRST_LINE, message }) => ({
        code,
        severity,
        file,
        line,
        message: plainText(message),
      })),
      drift: widened && driftJson(widened),
    });
  } else {
    const { place, file } = snapshot;
    const { configPath } = place;
    print([
      ...(file.exists ? [] : [`${configPath} is not there, so Hermes uses its defaults.`]),
      ...findings.flatMap((finding) => linesOf(configPath, finding)),
      [{ text: summaryOf(findings), style: 'bold' }],
      ...(widened ? ['', ...wideningLines(widened)] : []),
    ]);
  }
  // Drift is no mistake in the file, and a config that is deployed from git drifts with every commit.
  return findings.some(({ severity }) => severity !== 'note') ? EXIT.findings : EXIT.done;
}
