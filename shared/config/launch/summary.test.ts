import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hostOf, packageOf } from './summary';
import { lawRuns } from '../../testing/law-runs';

const packageIn = (command, ...args) => packageOf({ command, args });

test.for([
  ['npx -y @modelcontextprotocol/server-filesystem /home/me', '@modelcontextprotocol/server-filesystem'],
  ['C:\\node\\npx.cmd --package @acme/notes@1.2.3 notes', '@acme/notes@1.2.3'],
  ['uvx --python 3.12 --from notes==1.2 serve', 'notes==1.2'],
  ['docker run -i --rm -e KEY -v a:b ghcr.io/acme/notes:latest stdio', 'ghcr.io/acme/notes:latest'],
  ['npx --token swordfish notes', undefined],
  ['uvx --from git+https://me:swordfish@example.com/notes serve', undefined],
  ['npx -y', undefined],
  ['serve swordfish', undefined],
])('the package of `%s` is %s', ([line, expected]) => {
  expect(packageIn(...line.split(' '))).toBe(expected);
});

test.for([
  ['https://example.com:8443/s/swordfish/mcp?k=v#f', 'example.com:8443'],
  ['https://me:a@b@example.com/mcp', 'example.com'],
  ['https://example.com/@me/mcp', 'example.com'],
  ['https://me:12/34@example.com', 'me'],
  ['https://me:swordfish/x@example.com', undefined],
  ['http://[::1]:${PORT}/mcp?key=${KEY}', '[::1]:${PORT}'],
  ['${URL}/mcp', '${URL}'],
  ['${URL:-https://me:swordfish@example.com}', undefined],
])('the host of %s is %s', ([url, expected]) => {
  expect(hostOf({ url })).toBe(expected);
});

test('no argument of the server itself changes what is shown', () => {
  const starts = ['serve', 'npx -y notes', 'npx --unknown notes', 'docker run -e A notes', 'sh -c'];
  fc.assert(
    fc.property(fc.constantFrom(...starts), fc.array(fc.string()), (start, args) => {
      expect(packageIn(...start.split(' '), ...args)).toBe(packageIn(...start.split(' ')));
    }),
    { seed: 1, numRuns: lawRuns(200) },
  );
});
