// The calls that wait for an owner's answer. The plugin asks and answers by the same rules, in `runtime/questions.py`.
import type { Host, Outcome } from '../host/host';
import { writeStored } from '../host/stored';
import { FORMAT, parseCall, type Call } from './record';

const QUESTION_LIFE_MS = 24 * 60 * 60 * 1000;
const QUESTION_FILE = /^([a-z\d]{6})\.json$/u;

export interface Question extends Call {
  readonly code: string;
  /** A hash of the caller, the tool and the arguments. It names the grant's file. */
  readonly call: string;
  readonly arguments?: unknown;
  readonly fileText: string;
}

const fileOf = (code: string) => `questions/${code}.json`;

const STRING_OR_NUMBER = /"(?:[^"\\]|\\.)*"|-?(?:\d[\d.eE+-]*|Infinity)|NaN/gu;
const BEYOND_JAVASCRIPT = /^-?(?:\d{16,}|Infinity|NaN)$/u;

/**
 * Turns long numbers, NaN and Infinity into strings, so that the owner sees them as they were sent. `JSON.parse` would
 * round a long id and refuse Python's NaN.
 */
const withExactNumbers = (json: string): string =>
  json.replaceAll(STRING_OR_NUMBER, (token) => (BEYOND_JAVASCRIPT.test(token) ? `"${token}"` : token));

async function readQuestion({ store }: Host, code: string): Promise<Question | undefined> {
  const fileText = (await store.read(fileOf(code))) ?? '';
  const parsed = parseCall(withExactNumbers(fileText));
  const call = parsed?.call;
  return parsed && typeof call === 'string' && /^[\w-]+$/u.test(call) ? { ...parsed, call, code, fileText } : undefined;
}

async function questionsIn(host: Host): Promise<Question[]> {
  const codes = (await host.store.list('questions')).flatMap((name) => QUESTION_FILE.exec(name)?.[1] ?? []);
  const questions = await Promise.all(codes.map((code) => readQuestion(host, code)));
  return questions.filter((question) => question !== undefined).sort((a, b) => b.at - a.at);
}

const isOpen = ({ at }: Question): boolean => Date.now() - at < QUESTION_LIFE_MS;

/** The open questions, newest first. It deletes nothing, so it is safe on another profile's Host. */
export const peekAtQuestions = async (host: Host): Promise<Question[]> => (await questionsIn(host)).filter(isOpen);

/** The open questions, newest first. Expired ones are deleted, since their arguments may hold a secret. */
export async function openQuestions(host: Host): Promise<Question[]> {
  const questions = await questionsIn(host);
  for (const expired of questions.filter((each) => !isOpen(each))) await host.activity.deleteQuestion(expired.code);
  return questions.filter(isOpen);
}

/** Only the process that deletes the question writes the grant, so that two answers at once cannot both count. */
export async function answer(host: Host, question: Question, allows: boolean): Promise<Outcome | { kind: 'gone' }> {
  const deleted = await host.activity.deleteQuestion(question.code);
  if (deleted.kind !== 'done' || !allows) return deleted;
  const granted = await writeStored(host.store, `grants/${question.call}.json`, FORMAT, { at: Date.now() });
  // If the grant cannot be written, the question is put back, so that the owner can answer again.
  if (granted.kind === 'failed') await host.store.write(fileOf(question.code), question.fileText);
  return granted;
}
