import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { homeWith } from '../../electron/cli/testing/run';
import { getIn } from '../config/data';
import { documentOf } from '../testing/cases';

/**
 * A home as Toolboard left it with plugin 0.2.0, without the plugin's files: five saves, a server's listing, and the
 * plugin's notes of a request and of a guest's cron job. The server was added by hand before the last save.
 */
const HOME = JSON.parse(readFileSync(new URL('fixtures/format-2.json', import.meta.url), 'utf8'));
const SAVES = Object.keys(HOME)
  .filter((name) => name.includes('history/'))
  .map((name) => ({ id: /[\d-]{19}/u.exec(name)[0], ...JSON.parse(HOME[name]) }));
const JOB = 'cron/job/f42192a87908';

async function upgradedHome(files = HOME) {
  const home = homeWith(files);
  await home.toolboard('plugin install');
  return home;
}

test('every save is listed with its effects and its diff, and restores its settings', async () => {
  const { toolboard, json, config } = await upgradedHome();
  const { history, damaged } = await json('history');
  expect(damaged).toEqual([]);
  expect(history.slice(-SAVES.length)).toEqual(
    SAVES.map(({ id, savedAt, effects }) => ({ id, savedAt, effects })).toReversed(),
  );
  for (const { id, diff, before } of SAVES.toReversed()) {
    expect((await json(`history ${id}`)).diff).toEqual(diff);
    expect((await toolboard(`restore ${id} --install-plugin`)).code).toBe(0);
    const { data } = documentOf(config());
    for (const { path, value } of before.settings) expect(getIn(data, path), `${id} ${path}`).toEqual(value);
  }
});

test('the settings that were last accepted still tell drift', async () => {
  const { json } = await upgradedHome({
    ...HOME,
    'config.yaml': HOME['config.yaml'].replace('    - file\n', '    - file\n    - tts\n'),
  });
  const { since, effects } = (await json('history')).drift;
  expect(since).toBe(JSON.parse(HOME['toolboard/seen.json']).seenAt);
  expect(effects.find(({ surfaces }) => surfaces.includes('telegram')).gained).toContain('text_to_speech');
});

test('a job keeps the limits in its note, and a listed server keeps its tools', async () => {
  // Without its origin, only the note tells whose job it is.
  const jobs = JSON.parse(HOME['cron/jobs.json']);
  jobs.jobs[0].origin = null;
  const { json } = await upgradedHome({ ...HOME, 'cron/jobs.json': JSON.stringify(jobs) });
  expect((await json(`list --platform ${JOB}`)).surfaces[JOB].allowed).toEqual(['todo']);
  const stateOf = async (tool) => (await json(`why notes:${tool} --platform telegram`)).answers[0].state;
  expect([await stateOf('find'), await stateOf('erase')]).toEqual(['on', 'blocked']);
});
