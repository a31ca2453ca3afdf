// The words in a server's entry that are known to be no secret.
import { isShell } from '../servers';

/** A program that runs what one of its arguments names, with the words that may come before that name. */
export interface Launcher {
  /** Subcommands, and flags without a value. */
  readonly alone: ReadonlySet<string>;
  /** Flags that name a package, a program or a folder. */
  readonly naming: ReadonlySet<string>;
  /** Flags with any other value. */
  readonly valued: ReadonlySet<string>;
}

const setOf = (words: string): ReadonlySet<string> => new Set(words.match(/\S+/gu));

const launcher = (alone: string, naming = '', valued = ''): Launcher => ({
  alone: setOf(`-- ${alone}`),
  naming: setOf(naming),
  valued: setOf(valued),
});

export const SHELL = launcher('-c -l -e -i -lc -ic -ec /c /C /d /s -Command -File -NoProfile');

export const CONTAINERS = launcher(
  'run exec compose -i -t -it -T --interactive --rm --init --read-only',
  '--entrypoint --platform --pull --network',
  '-e --env --env-file -v --volume --mount -p --publish -w --workdir -u --user --name',
);

const LAUNCHERS: readonly (readonly [RegExp, Launcher])[] = [
  [/^(?:docker|podman)$/u, CONTAINERS],
  [
    /^(?:p?npx|p?npm|yarn|bunx?)$/u,
    launcher(
      'run exec dlx x -y --yes -q --quiet --silent --bun --prefer-offline',
      '-p --package --prefix',
      '--registry',
    ),
  ],
  [
    /^(?:uvx?|pipx|poetry)$/u,
    launcher(
      'tool run -m -q --quiet --frozen --isolated --no-cache --no-project --refresh',
      '--from --with --spec --directory --project -p --python',
      '--env-file --index --index-url --extra-index-url',
    ),
  ],
  [/^py(?:thon[\d.]*)?$/u, launcher('-m -u -B -I')],
  [/^(?:node|tsx|ruby|php|java|dnx)$/u, launcher('-jar --no-warnings')],
  [/^(?:deno|go)$/u, launcher('run -A --allow-all --allow-net --allow-read --allow-env')],
  [/^(?:env|exec|sudo|wsl)$/u, launcher('')],
];

export function launcherOf(program: string): Launcher | undefined {
  const name = program.replaceAll(/^.*[\\/]|\.(?:exe|cmd)$/gsu, '');
  return isShell(program) ? SHELL : LAUNCHERS.find(([names]) => names.test(name))?.[1];
}

/** Arguments that many servers take. */
export const USUAL_WORDS = setOf('-- mcp run serve server start stdio sse http gateway');

/** How the name of a flag, a variable or a header ends when its value is a secret. */
export const SECRET_NAME = /(?:pass(?:word|wd|phrase)?|pwd?|pin|_pat|token|key|secret|credential|authorization)$/iu;

/** Parts of an address's path. Some services put the key there. */
export const ADDRESS_WORDS = setOf('mcp sse api http stream messages server servers');
