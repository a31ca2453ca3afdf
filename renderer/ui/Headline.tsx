import { withoutRepeats } from '../../shared/contract/repeats';
import { lockedBy, waitingClauses } from '../../shared/contract/effects';
import { summaryOfTools, usableAmong } from '../../shared/contract/tool-summary';
import type { Effect, LimitEffect, ReadyBoard } from '../../shared/contract/views';
import type { Message } from '../../shared/messages';
import { useWording } from '../i18n';
import { columnsOf, fewLabelsOf, fewOf, labelsOf, textOf, viewOf } from '../state/columns';

/** With more effects than these, the headline only says where they are. */
const MOST_SENTENCES = 3;

/** More toolsets or people than these are counted rather than named. */
const MOST_NAMED = 6;

/** The start of a sentence, such as "On Telegram" or "For Family on Telegram". */
function forWhom(keys: readonly string[], board: ReadyBoard): Message {
  const columns = columnsOf(board);
  const [only, second] = keys;
  const part = only?.includes('/') && second === undefined ? viewOf(only, board).part : undefined;
  if (!part) return { id: 'headline.on', values: { platforms: fewLabelsOf(keys, columns) } };
  return {
    id: 'headline.for',
    values: { kind: part.kind, name: part.name, platform: labelsOf([part.platform], columns) },
  };
}

/** When people move to another column, the tools change only for them, and not for those who were there already. */
function forMoved({ columns, limits }: Effect, board: ReadyBoard): Message | undefined {
  const people = limits.find(({ from }) => from !== undefined)?.people;
  if (!people) return undefined;
  const [key = ''] = columns;
  const { label } = viewOf(key, board);
  return {
    id: 'headline.moved',
    values: {
      people: fewOf(people.map(textOf), MOST_NAMED),
      column: label,
      kind: key.includes('/') ? 'part' : 'owners',
    },
  };
}

/** Names the tools in at most `MOST_NAMED` phrases. The more there are, the more of them are only counted. */
function fewPhrasesFor(names: readonly string[], groups: ReadyBoard['groups']): readonly Message[] {
  const phrasesWith = (most: number) => summaryOfTools(names, groups, most).phrases;
  return [MOST_NAMED, MOST_NAMED / 2].map(phrasesWith).find(({ length }) => length <= MOST_NAMED) ?? phrasesWith(1);
}

/** Such as "the folders that the agent may use change". New owners are named. */
function limitClause({ kind, people = [] }: LimitEffect, isPast: string): Message {
  if (kind !== 'owners' || people.length === 0) return { id: 'headline.limit', values: { isPast, kind } };
  const owners = fewOf(people.map(textOf), MOST_NAMED);
  return { id: 'headline.owners', values: { isPast, owners, count: people.length } };
}

/** The rest of a headline's sentence: how the tools or the lock change, or else which kinds of limit change. */
function whatHappens({ gained, lost, limits, waiting }: Effect, { groups }: ReadyBoard, isPast: string): Message[] {
  const tools = (id: 'headline.gains' | 'headline.loses', names: readonly string[]): Message[] =>
    names.length > 0 ? [{ id, values: { isPast, what: fewPhrasesFor(names, groups) } }] : [];
  const locked = lockedBy(limits);
  const changes: Message[] = [
    ...tools('headline.gains', gained),
    ...tools('headline.loses', usableAmong(lost, groups)),
    ...(locked === undefined ? [] : [{ id: 'headline.lock', values: { isPast, locked: String(locked) } } as const]),
  ];
  if (changes.length > 0) return [{ id: 'headline.agent', values: { changes } }];
  const clauses = limits.map((limit) => limitClause(limit, isPast));
  return [...withoutRepeats(clauses), ...waitingClauses({ waiting })];
}

export function headlineOf(effects: readonly Effect[], board: ReadyBoard, isPast = false): Message[] {
  const columns = columnsOf(board);
  const tense = String(isPast);
  if (effects.length === 0) return [{ id: 'ui.effects.none' }];
  const sentences = effects.map((effect): Message => {
    const values = {
      who: forMoved(effect, board) ?? forWhom(effect.columns, board),
      what: whatHappens(effect, board, tense),
    };
    return { id: 'headline', values };
  });
  if (sentences.length <= MOST_SENTENCES) return sentences;

  const all = (side: 'gained' | 'lost') => [...new Set(effects.flatMap((effect) => effect[side]))];
  const limits = effects.flatMap((effect) => effect.limits);
  const waiting = new Map(
    effects.flatMap((effect) => effect.waiting ?? []).map((each) => [JSON.stringify(each), each]),
  );
  const together = {
    columns: [],
    gained: all('gained'),
    lost: all('lost'),
    tokens: 0,
    limits,
    waiting: [...waiting.values()],
  };
  const platforms = fewLabelsOf([...new Set(effects.flatMap((effect) => effect.columns))], columns);
  return [{ id: 'headline.across', values: { platforms, what: whatHappens(together, board, tense) } }];
}

interface HeadlineProps {
  effects: readonly Effect[];
  board: ReadyBoard;
  isPast?: boolean;
  className?: string;
}

/** Says in a sentence or two what changes, and for whom. */
export function Headline({ effects, board, isPast, className }: HeadlineProps) {
  const { rich } = useWording();
  return (
    <p className={className}>
      {headlineOf(effects, board, isPast).map((sentence, at) => (
        <span key={at}>{rich(sentence)} </span>
      ))}
    </p>
  );
}
