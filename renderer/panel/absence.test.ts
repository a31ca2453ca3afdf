import { expect, test } from 'vitest';
import { explainAbsence } from './absence';

const gateway =
  (status: string | undefined) =>
  async <Answer>() =>
    ({
      plugins: [{ name: 'other', status: 'enabled' }, ...(status ? [{ name: 'toolboard', status }] : [])],
      home: '/home/ana/.hermes/profiles/work',
    }) as Answer;

test.for([
  ['missing', undefined],
  ['off', 'not enabled'],
  ['off', 'disabled'],
  ['unmounted', 'enabled'],
] as const)('the cause is %s for a plugin that is %s', async ([cause, status]) => {
  expect(await explainAbsence(gateway(status))).toEqual({ cause, profile: 'work' });
});

test('a gateway that fails leaves the cause unknown', async () => {
  expect(await explainAbsence(() => Promise.reject(new Error('closed')))).toMatchObject({ cause: 'unknown' });
});
