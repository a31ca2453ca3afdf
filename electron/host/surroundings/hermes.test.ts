import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { platformsInUse } from '../../../shared/capabilities/platforms';
import { tempFolder } from '../testing/folders';
import { look } from './testing/look';
import { SETUPS } from './testing/setups';

const python = process.env.HERMES_PYTHON ?? '';
/** These depend on the session, and FLUX on a service that some builds of Hermes leave out. */
const NOT_COMPARED = /^(kanban_|yb_|cronjob|bfl_)/;

test('what is called ready or missing is so for a real Hermes', { timeout: 400_000 }, async ({ skip }) => {
  skip(!python || process.platform === 'win32', 'needs HERMES_PYTHON, and a system that can fork');
  const sealed = { HERMES_DISABLE_LAZY_INSTALLS: '1', HERMES_INSTALL_DIR: join(python, '../../..') };
  const cases = await Promise.all(
    Object.entries(SETUPS).map(async ([name, setup]) => ({
      name,
      ...(await look({ ...setup, shell: { ...setup.shell, ...sealed } })),
    })),
  );
  const scratch = tempFolder();
  const running = promisify(execFile)(python, ['-B', join(import.meta.dirname, 'testing/real_checks.py')], {
    cwd: scratch,
    env: { ...sealed, HOME: scratch, HERMES_HOME: scratch, HERMES_MANAGED_DIR: scratch },
    maxBuffer: 2 ** 26,
  });
  running.child.stdin?.end(JSON.stringify(cases.map(({ env, home }) => ({ ...env, HERMES_HOME: home }))));
  const answers = (await running).stdout.match(/(?<=^ANSWER ).*/gm) ?? [];
  expect(answers).toHaveLength(cases.length);

  for (const [at, { name, data, surroundings, capabilities, capability }] of cases.entries()) {
    const hermes = JSON.parse(answers[at] ?? '');
    const wrong = hermes.tools.filter((tool: string) => {
      const statuses = capabilities.filter(({ tools }) => tools.includes(tool)).map(({ status }) => status);
      const isUnsure = statuses.includes('unknown') && !statuses.includes('missing');
      return !NOT_COMPARED.test(tool) && !isUnsure && statuses.includes('missing') === hermes.available.includes(tool);
    });
    expect.soft(wrong, name).toEqual([]);
    expect.soft(capability('xai')?.status === 'ready', name).toBe(hermes.selectsXSearch);
    expect.soft(platformsInUse(data, surroundings).toSorted(), name).toEqual(hermes.platforms);
  }
});
