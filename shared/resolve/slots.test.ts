import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PLATFORM_SETTINGS } from '../config/limit-kinds';
import { PATHS } from '../config/paths';
import { write } from '../plan/write';
import { recordedCases, configOf } from '../testing/cases';

const MISSHAPEN = [
  'platform_toolsets: web',
  'plugins: {enabled: [toolboard], entries: {toolboard: {settings: off-limits}}}',
  'plugins: {enabled: [toolboard], entries: {toolboard: {settings: {disabled_tools: [patch]}}}}',
].map((yaml) => ({ yaml, pluginInstalled: true }));

const platformPath = fc
  .tuple(
    fc.constantFrom(...PLATFORM_SETTINGS),
    fc.constantFrom('cli', 'tui', 'desktop', 'acp', 'telegram', 'cron', 'all'),
  )
  .map(([parent, key]) => [...parent, key]);

const edit = fc.record({
  path: fc.oneof({ arbitrary: platformPath, weight: 4 }, fc.constantFrom(PATHS.disabled, PATHS.topLevelToolsets)),
  names: fc.option(fc.subarray(['web', 'file', 'patch', 'spotify', 'bfl', 'no_mcp']), { nil: undefined }),
});

const resolved = (config) => config.platforms.map((key) => ({ ...config.on(key), whyOff: undefined }));

test('an edited config resolves every column as a new one of the same data does', () => {
  const setup = fc.oneof(fc.constantFrom(...recordedCases('named')), fc.constantFrom(...MISSHAPEN));
  fc.assert(
    fc.property(setup, fc.array(edit, { minLength: 1, maxLength: 3 }), (start, edits) => {
      let config = configOf(start);
      const { platforms } = config;
      for (const { path, names } of edits) {
        platforms.forEach(config.on);
        config = write(config, path, names);
      }
      expect(resolved(config)).toEqual(resolved(config.configOf({ ...config.state })));
    }),
    { seed: 1, numRuns: 150 },
  );
});
