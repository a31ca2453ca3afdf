import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { contentsOf, tempFolder } from '../testing/folders';
import { PYTHON } from '../testing/plugin';
import { UNDER_WINE } from '../testing/wine';
import { writeProgram } from './program';
import { environmentIn, fillHome } from './scratch-home';
import { tinyHermes } from './testing/tiny-hermes';

test.skipIf(UNDER_WINE).for([
  ['as this system does', 'pass'],
  ['by paths, as Windows does', 'shutil._use_fd_functions = False'],
])(
  'a Hermes that outlives Toolboard removes its scratch home %s, and spares the plugins',
  async ([, way], { skip }) => {
    skip(!PYTHON, 'needs TOOLBOARD_PYTHON');
    const quirk = `import shutil, time\n${way}\nprint(flush=True)\ntime.sleep(60)`;
    const home = tempFolder({ ...tinyHermes(quirk), 'plugins/mine/plugin.yaml': 'name: mine\n' });
    const [before, scratch] = [contentsOf(home), tempFolder()];
    const question = { config: {}, credentials: [] };
    writeProgram(scratch);
    fillHome(scratch, question, home);
    const env = environmentIn(scratch, [], process.env);
    const child = spawn(PYTHON, ['-m', 'ask', join(home, 'hermes-agent')], { cwd: scratch, env });
    onTestFinished(() => void child.kill());
    await once(child.stdout, 'data');
    child.stdin.end();
    await once(child, 'exit');
    expect([existsSync(join(scratch, 'home')), contentsOf(home)]).toEqual([false, before]);
  },
);
