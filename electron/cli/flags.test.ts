import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

const CONFIG = 'platform_toolsets:\n  cli: [web]\n';

test.each([
  ['--profile', '--profile a disable web --platform cli --profile=default'],
  ['--profile', '--profile a --profile b'],
  ['--home', 'list --home a --home b'],
  ['--config', 'check --config a --config b'],
  ['--catalog', 'plugin status --catalog a --catalog b'],
  ['--toolsets', 'list --toolsets web --toolsets file'],
  ['--role', 'list --role child --role child'],
])('%s given twice is bad usage: %s', async (flag, line) => {
  const { toolboard, config } = homeWith({ 'config.yaml': CONFIG });
  expect(await toolboard(line)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`'${flag} .*only once`, 'u')),
  });
  expect(config()).toBe(CONFIG);
});

test('--platform and switches can be repeated', async () => {
  const { surfaces } = await homeWith({ 'config.yaml': CONFIG }).json('list --json --platform cli --platform slack');
  expect(Object.keys(surfaces)).toEqual(['cli', 'slack']);
});
