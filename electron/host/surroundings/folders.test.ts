import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DOCKER_HOME } from '../locate';
import { tempFolder } from '../testing/folders';
import { findLandmarks } from './folders';

test.for([
  ['win32', ['AppData']],
  ['darwin', ['Library/Keychains']],
  ['linux', []],
] as const)('%s hides %j, and no cloud drive', ([platform, hidden]) => {
  const user = tempFolder({ 'Library/Keychains/login': '', 'Library/Mobile Documents/soup.md': '' });
  const landmarks = findLandmarks([], { HOME: user, USERPROFILE: user }, platform);
  expect(landmarks.hidden).toEqual(hidden.map((name) => join(user, name)));
});

test.skipIf(existsSync(DOCKER_HOME))('the home in Hermes’ container counts as Hermes’ own', () => {
  expect(findLandmarks([], {}).hermes).toEqual(['/opt/data']);
});
