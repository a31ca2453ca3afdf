import { expect, test } from 'vitest';
import { closestName } from './closest';

test.for([
  ['wbe', 'web'],
  ['Home-Assistant', 'homeassistant'],
  ['termnial', 'terminal'],
  ['brows', 'browser'],
  ['xyz', undefined],
])('%s was meant to be %s', ([typed, meant]) => {
  expect(closestName(typed, ['web', 'tts', 'terminal', 'browser', 'homeassistant'])).toBe(meant);
});
