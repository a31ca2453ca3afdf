import { basename, dirname, join } from 'node:path';
import * as z from 'zod/mini';
import type { Failure } from '../../../shared/host/host';
import { attempt, peekJson } from '../disk/peek';
import { fail } from '../faults';
import { defaultHome } from '../locate';
import type { Installation } from './installation';
import { environmentIn, launcherEnvironment } from './scratch-home';

/** Runs a program in the scratch folder to its end. */
export type RunInScratch = (
  command: string,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
) => Promise<{ readonly status: string; readonly output: string }>;

interface Interpreter {
  readonly kind: 'found';
  readonly python: string;
  /** The folders of Hermes' packages, if its Python would not find them by itself. */
  readonly packages: readonly string[];
}

const texts = z.array(z.string());

export async function interpreterOf(
  { folder, python: known, launcher, isBundled }: Installation,
  scratch: string,
  env: NodeJS.ProcessEnv,
  run: RunInScratch,
): Promise<Interpreter | Failure> {
  const owner = basename(folder) === 'hermes-agent' ? dirname(folder) : defaultHome(env);
  const environment = launcher ? launcherEnvironment(owner, env) : environmentIn(scratch, [], env);
  let python = known;
  if (launcher) {
    const { status, output } = await run(launcher, ['--print-runtime-command'], environment);
    python = texts.safeParse(attempt((): unknown => JSON.parse(output.trim().split('\n').at(-1) ?? ''))).data?.[0];
    if (!python) return fail('hermes.failed.launcher', { launcher, status });
  }
  if (!python) return fail('hermes.cannot.no-python', { folder });
  if (!launcher && !isBundled) return { kind: 'found', python, packages: [] };

  const { status } = await run(python, ['-I', '-B', join(scratch, 'ask', 'dependencies.py'), folder], environment);
  const packages = texts.safeParse(peekJson(join(scratch, 'paths.json'))).data;
  return packages ? { kind: 'found', python, packages } : fail('hermes.failed.ended', { status });
}
