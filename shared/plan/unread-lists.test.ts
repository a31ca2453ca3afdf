import { expect, test } from 'vitest';
import { everywhere, off, on, saved, toolset } from '../testing/planning';

const yaml = 'platform_toolsets:\n  cli: "web, file" # mine\n';

test.each([
  ['a tick', on(toolset('video'), 'cli'), '[web, file, video]'],
  ['an untick', off(toolset('file'), 'cli'), '[web]'],
  ['a block', everywhere(toolset('browser'), 'blocked'), '[web, file]'],
  ['a preset', { kind: 'preset', column: 'cli', preset: 'safe' }, '[web, safe]'],
])('%s is refused where it would overwrite a list written as text, and offers to mend it', (_, intent, list) => {
  const { plan } = saved({ yaml }, intent);
  expect(plan).toMatchObject({ refusals: [{ code: 'misshapen' }], changesConfig: false });
  const mended = saved({ yaml }, ...plan.refusals[0].instead.intents);
  expect(mended.plan.refusals).toEqual([]);
  expect(mended.text).toContain(`  cli: ${list}`);
});

test.each([
  ['platform_toolsets:\n  slack: {terminal: false}\n', off(toolset('file'), 'slack')],
  ['platform_toolsets:\n  slack: false\n', off(toolset('file'), 'slack')],
  ['agent:\n  disabled_toolsets: {terminal: true}\n', everywhere(toolset('tts'), 'blocked')],
])('nor is %j overwritten', (text, intent) => {
  expect(saved({ yaml: text }, intent).plan).toMatchObject({ refusals: [{ code: 'misshapen' }], changesConfig: false });
});

test('a change elsewhere, or a reset, is not held up by it', () => {
  expect(saved({ yaml }, off(toolset('file'), 'slack')).text).toContain(yaml);
  expect(saved({ yaml }, { kind: 'reset', column: 'cli' }).plan).toMatchObject({ refusals: [], changesConfig: true });
});
