import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { catalogSchema } from '../../../shared/catalog/catalog';
import type { Failure } from '../../../shared/host/host';
import type { Answer, HermesQuestion } from '../../../shared/host/installed-hermes';
import { asRecord, asText, peekJson } from '../disk/peek';
import { discard } from '../disk/scratch';
import { causeOf, fail } from '../faults';
import type { Location } from '../locate';
import { findInstallation } from './installation';
import { copyProgram, environmentIn, fillHome } from './scratch-home';

export interface Setting {
  readonly location: Location;
  readonly pluginSource: string;
  readonly env: NodeJS.ProcessEnv;
  readonly timeoutMs?: number;
}

/** An installation without bytecode is compiled anew each time, which takes long on a small machine. */
const TIMEOUT_MS = 120_000;
const MAX_ERROR_LENGTH = 300;

const names = z.array(z.string());
const answerSchema = z.object({
  catalog: catalogSchema,
  selected: z.array(z.object({ surface: z.string(), tools: names })),
  unloaded: names,
});

function answerIn(scratch: string, status: string): Answer | Failure {
  const json = peekJson(join(scratch, 'answer.json'));
  if (json === undefined) return fail('hermes.failed.ended', { status });
  const error = asText(asRecord(json).error);
  if (error) return fail('hermes.failed.error', { error: error.slice(0, MAX_ERROR_LENGTH) });
  const { data } = answerSchema.safeParse(json);
  return data ? { kind: 'answered', ...data } : fail('hermes.failed.garbled');
}

export async function ask(question: HermesQuestion, setting: Setting): Promise<Answer | Failure> {
  const { location, pluginSource, env, timeoutMs = TIMEOUT_MS } = setting;
  const installation = findInstallation(location, env);
  if (!installation) return fail('hermes.cannot.not-found');
  const { folder, python } = installation;
  if (!python) return fail('hermes.cannot.no-python', { folder });

  const undo: (() => unknown)[] = [];
  const cleanUp = (): void => {
    for (const step of undo.toReversed()) step();
  };
  process.once('exit', cleanUp);
  try {
    const scratch = mkdtempSync(join(tmpdir(), 'toolboard-ask-'));
    undo.push(() => discard(scratch));
    copyProgram(scratch, pluginSource);
    fillHome(scratch, question, location.home);
    // The child ends itself when its input closes, which covers a Toolboard that is killed.
    const child = spawn(python, ['-m', 'ask', folder], {
      cwd: scratch,
      env: environmentIn(scratch, question, env),
      stdio: ['pipe', 'ignore', 'ignore'],
      windowsHide: true,
    });
    const stop = (): boolean => child.kill('SIGKILL');
    const timer = setTimeout(stop, timeoutMs);
    undo.push(stop, () => clearTimeout(timer));
    await once(child, 'exit');
    return child.killed
      ? fail('hermes.failed.timeout', { seconds: Math.round(timeoutMs / 1000) })
      : answerIn(scratch, String(child.signalCode ?? child.exitCode));
  } catch (error) {
    return fail('hermes.failed.start', { cause: causeOf(error) });
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}
