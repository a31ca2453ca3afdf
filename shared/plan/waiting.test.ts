import { expect, test } from 'vitest';
import { rowTools } from '../resolve/reach';
import { covers, overlaps } from '../resolve/tool-set';
import { waitingOn } from '../resolve/waiting';
import { configOf, namesOf, recordedCases } from '../testing/cases';
import { off, saved } from '../testing/planning';

const KEYS = ['HASS_TOKEN', 'XAI_API_KEY'];
const setups = recordedCases('random')
  .slice(0, 60)
  .map((recorded) => ({ ...recorded, env: [] }));

test('a tool is waiting exactly where setting the keys would bring it', () => {
  for (const setup of setups) {
    const [now, later] = [configOf(setup), configOf({ ...setup, env: KEYS })];
    for (const platform of now.platforms)
      expect(waitingOn(now, platform), setup.yaml).toBe(later.on(platform).chosen & ~now.on(platform).chosen);
  }
});

test('a waiting toolset that is switched off stays off once the keys are set, and no tool changes before', () => {
  let switched = 0;
  for (const setup of setups) {
    const config = configOf(setup);
    for (const name of ['homeassistant', 'x_search']) {
      const column = ['cli', 'telegram', 'cron'].find((key) => covers(waitingOn(config, key), rowTools(config, name)));
      if (column === undefined) continue;
      const { plan, next, before, after } = saved(setup, off(name, column));
      if (plan.refusals.length > 0) continue;
      switched++;
      const later = configOf({ ...next, env: KEYS });
      expect(overlaps(later.on(column).allowed, rowTools(later, name)), setup.yaml).toBe(false);
      for (const platform of before.platforms) {
        const had = namesOf(before, before.on(platform).chosen);
        expect(namesOf(after, after.on(platform).chosen), `${name} on ${column}:\n${setup.yaml}`).toEqual(had);
      }
    }
  }
  expect(switched).toBeGreaterThan(30);
});
