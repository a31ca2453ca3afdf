import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { resolveLaunch } from '../servers/resolve';
import { look } from '../surroundings/testing/look';
import { located } from '../testing/hosts';

const VENV = '.hermes/hermes-agent/venv';
const SCRIPTS = `${VENV}/${process.platform === 'win32' ? 'Scripts' : 'bin'}`;

test('a server’s program is Hermes’ own before it is the user’s, in a profile too', async () => {
  const { user, home, env } = await look({
    profile: 'work',
    files: { '.hermes/hermes-agent/hermes_cli/__init__.py': '', [`${VENV}/pyvenv.cfg`]: '' },
    programs: [
      'bin/python3',
      'bin/node',
      'bin/uvx',
      `${SCRIPTS}/python`,
      `${SCRIPTS}/python3`,
      '.hermes/node/bin/node',
    ],
  });
  const folderOf = (command: string, own: [string, string][] = []) => {
    const resolved = resolveLaunch(located({ home }), env, 'a', { transport: 'stdio', command, args: [], env: own });
    return resolved.kind === 'resolved' && 'command' in resolved.target && join(resolved.target.command, '..');
  };
  expect(['python3', 'node', 'uvx'].map((name) => folderOf(name))).toEqual(
    [SCRIPTS, '.hermes/node/bin', 'bin'].map((folder) => join(user, folder)),
  );
  expect(folderOf('python3', [['PATH', delimiter + join(user, 'bin')]])).toBe(join(user, 'bin'));
});
