import fc from 'fast-check';
import { expect, test } from 'vitest';
import { homeFacts } from './home-facts';
import { withLogins } from './logins';
import { RECORDS } from './records';

const SECRETS = {
  secret: 'planted',
  prompt: 'planted',
  script: 'planted',
  access_token: 'planted',
  description: 'planted',
};
const KEYS = ['jobs', 'tools', 'name', 'toolsets', 'providers', 'tokens', 'platforms', 'x'];

const { anything } = fc.letrec((tie) => ({
  anything: fc.oneof(
    { maxDepth: 5 },
    fc.constantFrom(SECRETS, { ...SECRETS, id: 'a', name: 'tool' }),
    fc.array(tie('anything'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom(...KEYS), tie('anything')),
  ),
}));

test('no secret in a record gets into the facts, however the file is nested', () => {
  fc.assert(
    fc.property(anything, (content) => {
      const records = Object.fromEntries(Object.keys(RECORDS).map((name) => [name, content]));
      const facts = homeFacts({ records, plugin: { state: 'missing', folder: '' } }, { configPath: '' });
      const logins = withLogins({ auth: [{ file: '', content }], unreadable: [] });
      expect(JSON.stringify([facts, logins])).not.toContain('planted');
    }),
    { seed: 1, numRuns: 300 },
  );
});
