import type { ActivityApi, NotOpen } from '../contract/activity';
import type { Home } from '../home/home';
import type { HomeSnapshot } from '../home/snapshot';
import { DEFAULT_PROFILE } from '../host/host';
import { say } from '../messages';
import { withEscapes } from '../messages/escapes';
import { activityOf, isInColumns } from './entries';
import { createNaming } from './names';
import { answer, openQuestions, peekAtQuestions, type Question } from './questions';
import { createRecordParser, lineOfAnswer } from './record';

/**
 * Characters with which a guest could hide or reorder part of the arguments. Line breaks are allowed, since only the
 * JSON's indentation has raw ones.
 */
const INVISIBLE = /(?!\n)[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}]/gu;

export function activityService(home: Home): ActivityApi {
  const { host } = home;
  const parseRecord = createRecordParser();
  const namingOf = async (snapshot: HomeSnapshot) => createNaming(snapshot, await home.profilesAround(snapshot));

  async function questionsElsewhere(): Promise<{ profile: string; codes: string[] }[]> {
    const hosts = host.place.profile ? await host.profiles() : [];
    const others = hosts.filter(({ place }) => place.profile !== host.place.profile);
    return Promise.all(
      others.map(async (other) => ({
        profile: other.place.profile ?? DEFAULT_PROFILE,
        codes: (await peekAtQuestions(other)).map(({ code }) => code),
      })),
    );
  }

  async function notOpen(code: string): Promise<NotOpen> {
    const profile = (await questionsElsewhere()).find(({ codes }) => codes.includes(code))?.profile;
    const message = profile
      ? say('activity.question.other-profile', { question: code, profile })
      : say('activity.question.not-open', { question: code });
    return { kind: 'not-open', message };
  }

  async function find(typed: string): Promise<Question | NotOpen> {
    const code = typed.trim().toLowerCase();
    return (await openQuestions(host)).find((question) => question.code === code) ?? notOpen(code);
  }

  return {
    activity: (question) =>
      home.answer(async (snapshot) => {
        const text = await host.activity.readRecord();
        if (typeof text !== 'string') return text;
        return activityOf(parseRecord(text), question, snapshot.saved, await namingOf(snapshot));
      }),

    openQuestions: ({ columns }) =>
      home.answer(async (snapshot) => {
        const elsewhere = (await questionsElsewhere()).flatMap(({ profile, codes }) =>
          codes.length > 0 ? { profile, count: codes.length } : [],
        );
        const open = (await openQuestions(host)).filter((question) => isInColumns(question, columns));
        if (open.length === 0) return { questions: [], elsewhere };
        return { questions: open.map((await namingOf(snapshot)).questionViewOf), elsewhere };
      }),

    questionArguments: ({ code }) =>
      home.answer(async (snapshot) => {
        const found = await find(code);
        if ('kind' in found) return found;
        const question = (await namingOf(snapshot)).questionViewOf(found);
        const text = withEscapes(JSON.stringify(found.arguments ?? {}, undefined, 2), INVISIBLE);
        return { kind: 'read', question, text } as const;
      }),

    answerQuestion: ({ code, allows }) =>
      home.answer(async (snapshot) => {
        const question = await find(code);
        if ('kind' in question) return question;
        const answered = await answer(host, question, allows);
        if (answered.kind !== 'done') return answered.kind === 'gone' ? notOpen(question.code) : answered;
        const outcome = allows ? 'approved' : 'declined';
        const noted = await host.activity.appendToRecord(lineOfAnswer(question, outcome));
        const view = (await namingOf(snapshot)).questionViewOf(question);
        return {
          kind: 'answered',
          question: view,
          message: say(`activity.answer.${outcome}`, { who: view.person.label, name: question.name }),
          warning: noted.kind === 'failed' ? say('activity.answer.not-noted', { cause: noted.message }) : undefined,
        } as const;
      }),
  };
}
