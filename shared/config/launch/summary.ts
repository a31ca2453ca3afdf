// What is shown of a server's entry before the user opens it: its package, or its host. Any other word may be a
// password, and nothing here tries to tell which.
import type { Address, Program } from './launch';

/** A program that fetches and runs a package, with the words that its own syntax allows before the package's name. */
interface Runner {
  readonly programs: readonly string[];
  /** Subcommands and flags that the package's name may follow directly. */
  readonly words: readonly string[];
  /** Flags whose value is the next word. */
  readonly flagsWithValue?: readonly string[];
}

const RUNNERS: readonly Runner[] = [
  { programs: ['npx', 'pnpx', 'bunx'], words: ['-y', '--yes', '-q', '--quiet', '-p', '--package'] },
  { programs: ['uvx'], words: ['-q', '--quiet', '--from'], flagsWithValue: ['--python', '--with'] },
  { programs: ['pipx'], words: ['run', '--spec'] },
  {
    programs: ['docker', 'podman'],
    words: ['run', '-i', '-t', '-it', '--interactive', '--rm', '--init'],
    flagsWithValue: ['-e', '--env', '--env-file', '-v', '--volume', '--mount', '--name', '--network', '-p'],
  },
];

/** Such as `@acme/notes@1.2`, `notes==1.2` or `ghcr.io/acme/notes:latest`. An address or a path does not match. */
const PACKAGE_NAME = /^@?[a-z\d][\w.-]*(?:\/[\w.-]+)*(?:(?:@|:|==)[\w.^~-]+)?$/u;

/** The package that `npx`, `uvx` or `docker run` starts. After a flag that the table lacks, it cannot be told. */
export function packageOf({ command, args }: Program): string | undefined {
  const program = command.replaceAll(/^.*[\\/]|\.(?:exe|cmd)$/gsu, '');
  const runner = RUNNERS.find(({ programs }) => programs.includes(program));
  if (!runner) return undefined;
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    if (runner.flagsWithValue?.includes(word)) at++;
    else if (!runner.words.includes(word)) return PACKAGE_NAME.test(word) ? word : undefined;
  }
  return undefined;
}

/** The host as the config spells it, such as `example.com:8443` or `${NOTES_URL}`. */
export function hostOf({ url }: Address): string | undefined {
  const [, host, port = ''] =
    /^(?:https?:\/\/(?:[^/\\?#]*@)?)?((?:[\p{L}\d_.-]|\$\{[\w:]+\})+|\[[\da-f:.]+\])(:(?:\d+|\$\{[\w:]+\}))?(?=[/\\?#]|$)/iu.exec(
      url,
    ) ?? [];
  // In `https://bob:12/34@example.com`, what reads as a port is the start of a password.
  return host && (url.includes('@') ? host : host + port);
}
