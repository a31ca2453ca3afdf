import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { plainText } from '../../shared/messages/plain';
import { tempFolder } from '../host/testing/folders';
import { openWindow } from './open-window';

afterEach(() => {
  vi.unstubAllEnvs();
});

async function refusalIn(packageRoot: string, override = '') {
  vi.stubEnv('DISPLAY', ':0');
  vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', override);
  return (await openWindow(packageRoot, [])).map((message) => plainText(message)).join('\n');
}

test('without Electron’s program, the command says how to get it and starts no download', async () => {
  const root = tempFolder({ 'node_modules/electron/index.js': 'throw new Error("This would download");' });
  expect(await refusalIn(root)).toContain(join('node_modules', 'electron', 'install.js'));
});

test('a folder that is said to hold Electron, and does not, is named', async () => {
  const root = tempFolder({
    'node_modules/electron/index.js': 'module.exports = `${process.env.ELECTRON_OVERRIDE_DIST_PATH}/electron`;',
  });
  expect(await refusalIn(root, root)).toBe(`There is no Electron at ${root}/electron.`);
});
