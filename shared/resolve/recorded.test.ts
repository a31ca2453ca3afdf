import { describe, expect, test } from 'vitest';
import { namesOf, publishedCases, recordedCases, configOf } from '../testing/cases';
import { resolveSession } from './resolution';

function expectAgreement(recorded) {
  const config = configOf(recorded);
  const resolve = (surface) =>
    recorded.sessionToolsets ? resolveSession(config, recorded.sessionToolsets) : config.on(surface);
  const answers = (toolsOf) =>
    recorded.selected.flatMap((group) =>
      group.surfaces.map((surface) => `${surface}: ${toolsOf(group, surface).join(' ')}`),
    );
  expect(answers((_, surface) => namesOf(config, resolve(surface).selected))).toEqual(answers(({ tools }) => tools));
}

describe('selects what Hermes 0.20.3 selected', () => {
  test.each(['named', 'random', 'reported'].flatMap(recordedCases))('$name', expectAgreement);

  const published = publishedCases();
  test.skipIf(published.length === 0)('for published configs', () => {
    for (const recorded of published) expectAgreement(recorded);
  });
});

test('a padded name in disabled_toolsets leaves the list, and takes tools away on cron alone', () => {
  const config = configOf({ yaml: "agent:\n  disabled_toolsets: [' web']\n" });
  const webTools = (surface) => namesOf(config, config.on(surface).selected).filter((name) => name.startsWith('web_'));
  expect([webTools('telegram'), webTools('cron')]).toEqual([['web_search'], []]);
});
