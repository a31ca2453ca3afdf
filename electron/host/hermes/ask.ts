import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import spawn from 'cross-spawn';
import type { Failure } from '../../../shared/host/host';
import { answerSchema, errorText, type Answer, type HermesQuestion } from '../../../shared/host/installed-hermes';
import { asRecord, peekJson } from '../disk/peek';
import { discard } from '../disk/scratch';
import { causeOf, fail } from '../faults';
import type { Location } from '../locate';
import { findInstallation } from './installation';
import { interpreterOf, type RunInScratch } from './interpreter';
import { writeProgram } from './program';
import { environmentIn, fillHome } from './scratch-home';

interface AskOptions {
  readonly location: Location;
  readonly env: NodeJS.ProcessEnv;
  /** Whether the home's Hermes has a value for a variable. */
  readonly isSet?: (name: string) => boolean;
  readonly timeoutMs?: number;
}

/** A Hermes without cached bytecode is compiled at each start, which takes long on a small machine. */
const TIMEOUT_MS = 120_000;
const MAX_OUTPUT = 64 * 1024;

function answerIn(scratch: string, status: string): Answer | Failure {
  const json = peekJson(join(scratch, 'answer.json'));
  if (json === undefined) return fail('hermes.failed.ended', { status });
  const error = errorText.safeParse(asRecord(json).error).data;
  if (error) return fail('hermes.failed.error', { error });
  const { data } = answerSchema.safeParse(json);
  return data ? { kind: 'answered', ...data } : fail('hermes.failed.garbled');
}

export async function ask(question: HermesQuestion, setting: AskOptions): Promise<Answer | Failure> {
  const { location, env, timeoutMs = TIMEOUT_MS } = setting;
  const installation = findInstallation(location, env);
  if (!installation) return fail('hermes.cannot.not-found');
  const { folder } = installation;
  const placeholders = [...question.credentials, ...(question.variables ?? []).filter((name) => setting.isSet?.(name))];

  const signal = AbortSignal.timeout(timeoutMs);
  const undo: (() => unknown)[] = [];
  const cleanUp = (): void => {
    for (const step of undo.toReversed()) step();
  };
  process.once('exit', cleanUp);
  try {
    const scratch = mkdtempSync(join(tmpdir(), 'toolboard-ask-'));
    undo.push(() => discard(scratch));
    writeProgram(scratch);
    fillHome(scratch, question, location.home);
    const run: RunInScratch = async (command, args, environment) => {
      // The Python program that questions Hermes exits when its input closes, so it also ends if Toolboard is killed.
      const child = spawn(command, args, {
        cwd: scratch,
        env: environment,
        stdio: ['pipe', 'pipe', 'ignore'],
        windowsHide: true,
        signal,
        killSignal: 'SIGKILL',
      });
      undo.push(() => child.kill('SIGKILL'));
      let output = '';
      child.stdout?.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-MAX_OUTPUT)));
      await once(child, 'close');
      return { status: String(child.signalCode ?? child.exitCode), output };
    };
    const interpreter = await interpreterOf(installation, scratch, env, run);
    if (interpreter.kind === 'failed') return interpreter;
    const { python, packages } = interpreter;
    const { status } = await run(python, ['-m', 'ask', folder, ...packages], environmentIn(scratch, placeholders, env));
    return answerIn(scratch, status);
  } catch (error) {
    return signal.aborted
      ? fail('hermes.failed.timeout', { seconds: Math.round(timeoutMs / 1000) })
      : fail('hermes.failed.start', { cause: causeOf(error) });
  } finally {
    process.off('exit', cleanUp);
    cleanUp();
  }
}
