import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprintOf } from './listings';
import { maskedTarget, maskUrl } from './mask';

const program = (command, ...args) => ({ transport: 'stdio', command, args, env: [], seconds: 1 });
const shown = (...words) => maskedTarget(program(...words)).join(' ');

test.for([
  'npx -y @modelcontextprotocol/server-filesystem /home/me/notes',
  'uvx --from git+https://example.com/me/notes mcp-server-time',
  'docker run -i --rm -e GITHUB_PERSONAL_ACCESS_TOKEN ghcr.io/github/github-mcp-server',
  'python -m notes.server --key ${NOTES_TOKEN} --dir=${env:DIR} ${userHome}/a',
  'node C:\\servers\\notes.js',
])('what names the program is shown: %s', (line) => {
  expect(shown(...line.split(' '))).toBe(line);
});

test.for<[string[], string]>([
  [['serve', '--key', 'abc', '--verbose', '--user=me', '-pabc'], 'serve --key ••• --verbose --user=••• -p•••'],
  [['serve', 'KEY=a b', 'me:abc@host', '--key', '-abc'], 'serve KEY=••• me:••• --key •••'],
  [['serve', '--header', 'Authorization: Bearer ${TOKEN}'], 'serve --header •••${TOKEN}'],
  [['serve', '${KEY:-abc}', '{"key": "abc"}'], 'serve ${KEY:••• {"key":•••'],
  [['serve', 'sk-abc', 'a1b2c3d4e5f6a7b8c9'], 'serve ••• •••'],
  [['bash', '-lc', 'KEY="a b" serve --key abc'], 'bash -lc KEY=••• serve --key •••'],
  [['serve --key abc'], 'serve --key •••'],
])('what could be a secret is hidden: %j', ([words, expected]) => {
  expect(shown(...words)).toBe(expected);
});

test.for([
  ['https://example.com/@me/v1/mcp', 'https://example.com/@me/v1/mcp'],
  ['https://me:a@b@example.com:8443/s/abcdefghijkl/mcp?k=v#f', 'https://•••@example.com:8443/s/•••/mcp?•••'],
  ['postgres://me:a/b@localhost/db', 'postgres://•••'],
  ['http://[::1]:${PORT}/mcp?key=${KEY}', 'http://[::1]:${PORT}/mcp?•••${KEY}'],
  ['${URL}', '${URL}'],
])('an address keeps its host: %s', ([url, expected]) => {
  expect(maskUrl(url)).toBe(expected);
});

test('no value shows, whatever it holds', () => {
  const places = [
    (value) => ['--key', value],
    (value) => [`--key=${value}`],
    (value) => [`KEY=${value}`],
    (value) => [`Name: ${value}`],
    (value) => [`https://example.com/mcp?key=${value}`],
    (value) => [`https://me:${value}@example.com/`],
  ];
  const value = fc.tuple(fc.string(), fc.string()).map(([before, after]) => `${before}Zq9${after}`);
  fc.assert(
    fc.property(fc.constantFrom(...places), value, (place, secret) => {
      expect(shown('serve', ...place(secret))).not.toContain('Zq9');
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a fingerprint does not single out a short secret', () => {
  const prints = Array.from({ length: 10_000 }, (_, pin) => fingerprintOf(program('serve', '--pin', String(pin))));
  expect(new Set(prints).size).toBeLessThan(256);
});
