import { expect, test } from 'vitest';
import { parseFlags } from './flags';

test("takes our flags in both spellings from among Chromium's", () => {
  const args = ['--inspect=0', '--no-sandbox', '.', '--home', 'my home', '--profile=work', '--catalog=--odd.json'];
  expect(parseFlags(args)).toEqual({
    kind: 'parsed',
    flags: { home: 'my home', profile: 'work', catalog: '--odd.json' },
  });
});

test.each(['--home', '--profile', '--config', '--catalog'])('refuses %s twice', (flag) => {
  expect(parseFlags([flag, 'a', `${flag}=b`])).toEqual({
    kind: 'failed',
    message: { id: 'shell.flagRepeated', values: { flag } },
  });
});

test.each([[['--home']], [['--home=']], [['--home', '--no-sandbox']]])('refuses %j', (args) => {
  expect(parseFlags(args)).toEqual({
    kind: 'failed',
    message: { id: 'shell.flagNeedsValue', values: { flag: '--home' } },
  });
});
