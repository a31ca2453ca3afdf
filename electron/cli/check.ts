import type { Finding } from '../../shared/contract/findings';
import { SEVERITIES } from '../../shared/contract/options';
import { eachProfile, orStop, profileHeading } from './all-profiles';
import type { Command } from './command';
import { open, sure, type Invocation } from './context';
import { driftJson, wideningLines, wideningOf } from './drift';
import { EXIT, print, printJson, Stop, text, worded, type Line } from './output';
import { namingIn } from './naming';

const STYLES = { error: 'red', warning: 'yellow', note: 'dim' } as const;
/** The line reported for a finding about the whole file, as other linters do. */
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

async function checkOne(options: Invocation) {
  const { board, view } = await open(options);
  const widened = await wideningOf(board);
  const findings = await sure(board.findings({ draft: [], withFixes: false }));
  const config = view.place.configPath;
  const findingsJson = findings.map(({ code, severity, file, line = FIRST_LINE, message }) => ({
    code,
    severity,
    file,
    line,
    message: worded(message),
  }));
  return {
    config,
    json: { findings: findingsJson, drift: widened && driftJson(widened) },
    lines: [
      ...(view.exists ? [] : [text('cli.check.no-file', { path: config })]),
      ...findings.flatMap((finding) => linesOf(config, finding)),
      [{ text: summaryOf(findings), style: 'bold' }],
      ...(widened ? wideningLines(widened, await namingIn(board)) : []),
    ] satisfies Line[],
    // Drift does not fail the check: it is no mistake in the file, and a config that is deployed from git drifts with
    // every commit.
    exitCode: findings.some(({ severity }) => severity !== 'note') ? EXIT.findings : EXIT.done,
  };
}

/** Checks every profile, even if one's config cannot be read. The exit code is the highest of all. */
async function checkAll(options: Invocation): Promise<number> {
  const [findings, profiles]: [object[], object[]] = [[], []];
  let exitCode: number = EXIT.done;
  for (const { profile, options: own } of eachProfile(options)) {
    const checked = await orStop(checkOne(own));
    exitCode = Math.max(exitCode, checked.exitCode);
    if (!options.json) print([profileHeading(profile), ...checked.lines, '']);
    if (checked instanceof Stop) {
      profiles.push({ profile, error: { message: checked.message, ...checked.details } });
      continue;
    }
    profiles.push({ profile, config: checked.config, ...checked.json });
    findings.push(...checked.json.findings.map((finding) => ({ profile, ...finding })));
  }
  if (options.json) printJson({ findings, profiles });
  return exitCode;
}

export const check: Command = {
  usage: 'check',
  help: 'cli.help.check',
  flags: [['--all-profiles', 'profiles.cli.check-flag']],
  async run(options) {
    if (options.allProfiles) return checkAll(options);
    const { json, lines, exitCode } = await checkOne(options);
    if (options.json) printJson(json);
    else print(lines);
    return exitCode;
  },
};
