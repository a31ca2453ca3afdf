import { describe, expect, test } from 'vitest';
import { namesOf, publishedCases, recordedCases, configOf } from '../testing/cases';
import { resolveSession } from './resolve-column';

function expectAgreement(recorded) {
  const config = configOf(recorded);
  const resolve = (column) =>
    recorded.sessionToolsets ? resolveSession(config, recorded.sessionToolsets) : config.on(column);
  const answers = (toolsOf) =>
    recorded.selected.flatMap((group) =>
      group.columns.map((column) => `${column}: ${toolsOf(group, column).join(' ')}`),
    );
  expect(answers((_, column) => namesOf(config, resolve(column).selected))).toEqual(answers(({ tools }) => tools));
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
  const webTools = (column) => namesOf(config, config.on(column).selected).filter((name) => name.startsWith('web_'));
  expect([webTools('telegram'), webTools('cron')]).toEqual([['web_search'], []]);
});
