import { expect, test } from 'vitest';
import { explainAbsence } from './absence';

const gateway =
  (status: string | undefined, config: object) =>
  async <Answer>() =>
    ({
      plugins: [{ name: 'other', status: 'enabled' }, ...(status ? [{ name: 'toolboard', status }] : [])],
      home: '/home/ana/.hermes/profiles/work',
      config,
    }) as Answer;

test.for([
  ['broken', 'not enabled', {}],
  ['broken', undefined, {}],
  ['missing', undefined, { model: 'a' }],
  ['off', 'not enabled', { model: 'a' }],
  ['off', 'disabled', { model: 'a' }],
  ['unmounted', 'enabled', { model: 'a' }],
] as const)('the cause is %s for a plugin that is %s in %j', async ([cause, status, config]) => {
  expect(await explainAbsence(gateway(status, config))).toEqual({ cause, profile: 'work' });
});

test('a gateway that fails leaves the cause unknown', async () => {
  expect(await explainAbsence(() => Promise.reject(new Error('closed')))).toMatchObject({ cause: 'unknown' });
});
