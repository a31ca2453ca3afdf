import { closeSync, constants, existsSync, fstatSync, openSync, readSync, unlinkSync, writeSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ActivityFiles } from '../../shared/host/activity';
import type { Failure, Outcome } from '../../shared/host/host';
import { inheritOwner } from './disk/ownership';
import { whileUnchanged } from './disk/unchanged';
import { causeOf, codeOf, fail } from './faults';
import type { Location } from './locate';
import { storeFolders } from './store';

const { O_APPEND, O_CREAT, O_NOFOLLOW, O_NONBLOCK, O_RDONLY, O_RDWR } = constants;

/** A full record has about 2 MB, and at most some 6 MB with the longest names. */
const MOST_BYTES = 8 * 2 ** 20;

/** A link could lead root to any file of this machine, and opening a pipe would block. */
function withRecord<Result>(path: string, flags: number, work: (file: number) => Result): Result {
  const file = openSync(path, flags | O_NOFOLLOW | O_NONBLOCK, 0o600);
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}

function endOf(file: number, mostBytes: number): string {
  const { size } = fstatSync(file);
  const bytes = Buffer.allocUnsafe(Math.min(size, mostBytes));
  return bytes.toString('utf8', 0, readSync(file, bytes, { position: size - bytes.length }));
}

function readRecord(path: string): string | Failure {
  try {
    return withRecord(path, O_RDONLY, (file) => endOf(file, MOST_BYTES));
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? '' : fail('host.cannotRead', { path, cause: causeOf(error) });
  }
}

function appendLine(path: string, line: string): Outcome {
  try {
    const isNew = !existsSync(path);
    withRecord(path, O_RDWR | O_APPEND | O_CREAT, (file) => {
      // A line that a crash cut off must not take this one with it.
      const isCutOff = !['', '\n'].includes(endOf(file, 1));
      writeSync(file, `${isCutOff ? '\n' : ''}${line}\n`);
    });
    if (isNew) inheritOwner(path);
    return { kind: 'done' };
  } catch (error) {
    return fail('host.notSaved', { path, cause: causeOf(error) });
  }
}

export function createActivityFiles(location: Location): ActivityFiles {
  const { base } = storeFolders(location);
  const record = join(base, 'activity.jsonl');
  const read = whileUnchanged(readRecord);
  return {
    readRecord: async () => read(record),
    appendToRecord: async (line) => appendLine(record, line),
    async deleteQuestion(code) {
      const path = join(base, 'questions', `${basename(code)}.json`);
      try {
        unlinkSync(path);
        return { kind: 'done' };
      } catch (error) {
        return codeOf(error) === 'ENOENT' ? { kind: 'gone' } : fail('host.readOnly', { path, cause: causeOf(error) });
      }
    },
  };
}
