import { columnLabel, labelOfKey, nameLabels, nameOfPart, printableName, verbatim } from '../catalog/labels';
import { platformOf, readPartKey } from '../catalog/parts';
import { limitUnder } from '../config/limit-kinds';
import { memo } from '../memo';
import type { ActivityPerson, CallView, QuestionView } from '../contract/activity';
import { directChatHasUsersId } from '../contract/ids';
import { personNames } from '../gates/known-people';
import type { Profile } from '../home/profiles';
import type { HomeSnapshot } from '../home/snapshot';
import { say, type Message } from '../messages';
import type { Question } from './questions';
import type { Call } from './record';

export const personKeyOf = ({ column, user }: Call): string => `${platformOf(column)}:${user}`;

/** Words calls with the names that Hermes knows for their people and chats. */
export function createNaming({ saved }: HomeSnapshot, profiles: readonly Profile[]) {
  const nameOf = personNames(profiles);
  // A chat that is routed to this profile is listed in the profile that has the bot.
  const chats = profiles.flatMap(({ snapshot }) => (snapshot.kind === 'ready' ? snapshot.facts.chats : []));
  const chatsByKey = new Map(chats.map((chat) => [`${chat.platform}:${chat.id}`, chat]));
  const chatOf = ({ column, chat }: Call) => chatsByKey.get(`${platformOf(column)}:${chat}`);
  const labelOfColumn = (key: string): Message =>
    saved.isColumn(key) ? columnLabel(saved.column(key)) : verbatim(key);

  /** A column's name without its platform, as in "Family". */
  function shortLabelOf(key: string): Message {
    const part = readPartKey(key);
    if (!part || !saved.isColumn(key)) return labelOfColumn(key);
    return say('part.name', { kind: part.kind, name: printableName(saved.column(key)) ?? nameOfPart(part) });
  }

  /** The folders that a column's own limit names today, which may differ from those at the time of a call. */
  const foldersNow = memo((key: string): Message | undefined => {
    const { read = [], write = [] } = limitUnder(saved.data, 'folders', key)?.lists ?? {};
    const uses = Object.entries({ read, write }).filter(([, folders]) => folders.length > 0);
    const folders = uses.map(([use, names]) => say('activity.folders.use', { use, folders: nameLabels(names) }));
    return uses.length > 0 ? say('activity.folders.now', { folders }) : undefined;
  });

  function personOf(call: Call): ActivityPerson {
    const { user: id } = call;
    const platform = platformOf(call.column);
    const key = personKeyOf(call);
    if (id === '') return { key, id, label: say('activity.no-person', { platform: labelOfKey(platform) }) };
    const chat = chatOf(call);
    const name = nameOf(platform, id) ?? (chat?.type === 'dm' ? chat.name : undefined);
    return { key, id, label: verbatim(name || id) };
  }

  function whereOf(call: Call): Message {
    const kind = readPartKey(call.column)?.kind;
    if (call.chat === '' || kind === 'job' || kind === 'route') return labelOfColumn(call.column);
    const platform = platformOf(call.column);
    const chat = chatOf(call);
    const isDirect = chat?.type === 'dm' || (directChatHasUsersId(platform) && call.chat === call.user);
    if (isDirect) return say('activity.where.direct', { platform: labelOfKey(platform) });
    if (chat?.name) return verbatim(chat.name);
    return say('activity.where.chat', { platform: labelOfKey(platform), id: call.chat });
  }

  function viewOf(call: Call): CallView {
    const { at, column, chat, name } = call;
    return { at, column, chat, name, person: personOf(call), where: whereOf(call) };
  }

  const questionViewOf = (question: Question): QuestionView => ({ ...viewOf(question), code: question.code });

  return { labelOfColumn, shortLabelOf, foldersNow, personOf, viewOf, questionViewOf };
}

export type Naming = ReturnType<typeof createNaming>;
