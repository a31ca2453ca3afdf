import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprintOf } from '../../home/listings';
import { maskedNames, maskedTarget } from './mask';

const program = (command, ...args) => ({ transport: 'stdio', command, args, env: [], seconds: 1 });
const shown = (...words) => maskedTarget(program(...words)).join(' ');

test.for([
  'npx -y @modelcontextprotocol/server-filesystem /home/me/notes ~/Área ./a',
  'npx -y @1password/mcp-secrets@1.2.3 stdio',
  'uvx --from git+https://example.com/me/notes mcp-server-time',
  'uv --directory /srv/neo4j tool run notes[cli]==1.2 serve',
  'docker run -i --rm -e GITHUB_PERSONAL_ACCESS_TOKEN ghcr.io/github/github-mcp-server:latest',
  'docker exec -i bot python3.12 -m mcp_server',
  'python -m notes.server --key ${NOTES_TOKEN} --dir=${env:DIR} ${userHome}/a',
  'python -u notes.py',
  'cmd /c npx -y notes',
  'C:\\Users\\me\\AppData\\node.exe C:\\servers\\notes.js',
  '/usr/bin/env node dist/index.js --readOnly',
])('what names the program is shown: %s', (line) => {
  expect(shown(...line.split(' '))).toBe(line);
});

test.for<[string[], string]>([
  [['serve', 'me', 'swordfish', '1234'], 'serve ••• ••• •••'],
  [['npx', '-y', 'notes', 'swordfish', '-i', 'swordfish'], 'npx -y notes ••• -i •••'],
  [['bash', '-e', 'notes.sh', 'abc'], 'bash -e notes.sh •••'],
  [['node', '-e', 'serve()', 'abc'], 'node -e ••• •••'],
  [['run', 'abc', 'node', 'abc'], 'run ••• ••• •••'],
  [['npx', '--unknown', 'notes', 'swordfish'], 'npx --unknown ••• •••'],
  [
    ['docker', 'run', '-e', 'KEY=a', '-v', 'a:b', '--pull=always', 'notes', 'a'],
    'docker run -e ••• -v ••• --pull=••• notes •••',
  ],
  [['serve', '--key', 'abc', '--verbose', '--user=me', '-pabc'], 'serve --key ••• --verbose --user=••• •••'],
  [
    ['serve', '--password', '--abc', '--apiKey', '--abc=d', '--token', '/abc', '--no-token', '--quiet'],
    'serve --password ••• --apiKey ••• --token ••• --no-token --quiet',
  ],
  [['serve', 'KEY=a b', 'me:abc@host', 'ab=cd', 'QUJD=='], 'serve KEY=••• ••• ••• •••'],
  [['serve', '--header', 'Authorization: Bearer ${TOKEN}'], 'serve --header •••${TOKEN}'],
  [['serve', '${KEY:-abc}', '{"key": "abc"}', '/K7MDEnG/bPxRfiCY'], 'serve ••• ••• /•••/•••'],
  [
    ['bash', '-lc', 'cd /srv && KEY="a; b" npx notes abc;echo abc # a;b'],
    'bash -lc cd /srv && KEY=••• npx notes •••;echo ••• ••• •••',
  ],
  [['sh', '-c', 'serve', 'abc'], 'sh -c serve •••'],
  [['serve --key abc', 'abc'], 'serve --key ••• •••'],
  [['C:\\Program Files (x86)\\node.exe', 'a.js', 'abc'], 'C:\\Program Files (x86)\\node.exe a.js •••'],
])('all else is hidden: %j', ([words, expected]) => {
  expect(shown(...words)).toBe(expected);
});

test.for([
  ['https://example.com/api/v1/mcp', 'https://example.com/api/v1/mcp'],
  ['https://me:a@b@example.com:8443/s/abc/mcp?k=v#f', 'https://•••@example.com:8443/•••/•••/mcp?•••'],
  ['http://localhost:3000/@me/mcp#abc', 'http://localhost:3000/•••/mcp#•••'],
  ['postgres://me:a/b@localhost/db', 'postgres://•••'],
  ['postgres://me:12/34@localhost/db', 'postgres://•••'],
  ['http://[::1]:${PORT}/mcp?key=${KEY}', 'http://[::1]:${PORT}/mcp?•••${KEY}'],
  ['${URL}/mcp', '${URL}/mcp'],
  ['abc', '•••'],
])('an address keeps its host: %s', ([url, expected]) => {
  expect(maskedTarget({ transport: 'http', url })).toEqual([expected]);
});

test('a value that has slipped into the name of a variable or header is hidden', () => {
  const names = ['API_KEY', 'KEY=abc', 'Authorization:Bearer abc', 'Bearer abc', 'abc'];
  const headers = [['X-Api-Key', 'abc'], ...names.map((name) => [name, ''])];
  expect(maskedNames({ transport: 'http', headers }).join(' ')).toBe(
    'X-Api-Key API_KEY KEY••• Authorization••• ••• •••',
  );
});

test('no value shows, whatever it holds and whatever runs the server', () => {
  const starts = ['serve', 'npx -y notes', 'npx --unknown notes', 'docker run -e A notes', 'python -m notes mcp'];
  const places = [
    (value) => [value],
    (value) => ['--key', value],
    (value) => [`--key=${value}`],
    (value) => [`KEY=${value}`],
    (value) => [`Name: ${value}`],
    (value) => [`https://example.com/${value}/mcp`],
    (value) => [`https://example.com/mcp?key=${value}`],
    (value) => [`https://example.com/mcp#${value}`],
    (value) => [`https://me:${value}@example.com/`],
  ];
  // A word that begins like a path or a flag is taken for one.
  const value = fc
    .tuple(fc.stringMatching(/^(?:\w[ -~]{0,9})?$/u), fc.string())
    .map(([before, after]) => `${before}swordfish${after}`);
  fc.assert(
    fc.property(fc.constantFrom(...starts), fc.constantFrom(...places), value, (start, place, secret) => {
      expect(shown(...start.split(' '), ...place(secret))).not.toContain('swordfish');
    }),
    { seed: 1, numRuns: Number(process.env.LAW_RUNS ?? 2000) },
  );
});

test('a fingerprint does not single out a short secret', () => {
  const prints = Array.from({ length: 10_000 }, (_, pin) => fingerprintOf(program('serve', String(pin))));
  expect(new Set(prints).size).toBeLessThan(256);
});
