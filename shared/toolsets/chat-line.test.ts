import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { chatLine, fitsCommandLine } from './chat-line';

const AWKWARD = [
  '*',
  '$(x)',
  '`x`',
  "it's",
  '‘a’',
  '‚‛',
  '“b”',
  '"',
  '-x',
  '--%',
  '@a',
  '~',
  'a b',
  '007',
  'a\\',
  '#;&|',
];
const name = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ maxLength: 3 })), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join(''))
  .filter((text) => text !== '' && fitsCommandLine(text));
const LISTS = [
  ...AWKWARD.map((one) => [one]),
  ...fc.sample(fc.array(name, { minLength: 1, maxLength: 3 }), { seed: 1, numRuns: 100 }),
];

/** Each stands in for `hermes` with a function that prints its home and its arguments. */
const SHELLS = [
  ['posix', 'sh', ['-c'], `hermes() { printf '%s\\t' "$HERMES_HOME" "$@"; echo; }`],
  [
    'powershell',
    'pwsh',
    ['-NoProfile', '-Command'],
    '[Console]::OutputEncoding = [Text.UTF8Encoding]::new(); function hermes { (@($env:HERMES_HOME) + $args | % { "$_`t" }) -join "" }',
  ],
] as const;

describe.each(SHELLS)('%s', (shell, program, flags, standIn) => {
  test(`${program} hands Hermes exactly the home and the names`, ({ skip }) => {
    const place = { profile: '1e3', hermesHome: "/my $homes/it's ‘here’" };
    const script = [standIn, ...LISTS.map((names) => chatLine(shell, names, place))].join('\n');
    const { error, stdout } = spawnSync(program, [...flags, script], { encoding: 'utf8' });
    skip(error !== undefined, `needs ${program}`);
    const expected = LISTS.map((names) => names.join()).map(
      (value) => `${place.hermesHome}\tchat\t--toolsets${value.startsWith('-') ? '=' : '\t'}${value}\t-p\t1e3\t`,
    );
    expect(stdout.split(/\r?\n/).slice(0, -1)).toEqual(expected);
  });
});

test.each([
  [['web', 'file'], 'web,file', "'web,file'"],
  [['debugging'], 'debugging', 'debugging'],
  [['*'], "'*'", "'*'"],
  [["it's ‘x’"], "'it'\\''s ‘x’'", "'it''s ‘‘x’’'"],
])('%j is quoted only as far as it must be', (names, posix, powershell) => {
  expect(chatLine('posix', names)).toBe(`hermes chat --toolsets ${posix}`);
  expect(chatLine('powershell', names)).toBe(`hermes chat --toolsets ${powershell}`);
});

test.each(['a,b', ' a', 'a\nb', 'a\u001B[A', 'a\u202Eb'])('%j fits no command line', (unfit) => {
  expect(fitsCommandLine(unfit)).toBe(false);
});
