import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AUTH, RECORDS } from '../../../shared/host/records';
import { keep } from './keep';

const { anything } = fc.letrec((tie) => ({
  anything: fc.oneof(
    { maxDepth: 5 },
    fc.record({ secret: fc.constant('planted'), prompt: fc.constant(['planted']) }),
    fc.record({ access_token: fc.constant('planted'), description: fc.constant('planted') }),
    fc.array(tie('anything'), { maxLength: 2 }),
    fc.dictionary(fc.constantFrom('jobs', 'tools', 'name', 'toolsets', 'providers', 'tokens', 'x'), tie('anything')),
  ),
}));

test('what no shape names is not kept, however the file is nested', () => {
  const { loaded: _own, ...others } = RECORDS;
  const shapes = [AUTH, ...Object.values(others).map((rule) => rule.keep)];
  fc.assert(
    fc.property(anything, (file) => {
      expect(JSON.stringify(shapes.map((shape) => keep(file, shape)))).not.toContain('planted');
    }),
    { seed: 1, numRuns: 300 },
  );
});
