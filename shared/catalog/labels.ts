import { say, type Message, type MessageId } from '../messages';
import { catalog as texts } from '../messages/en/catalog';
import type { Column } from './columns';
import { readPartKey, type Part } from './parts';

const hasText = (id: string): id is keyof typeof texts => Object.hasOwn(texts, id);
const described = (id: string): Message | undefined => (hasText(id) ? say(id) : undefined);

export const verbatim = (text: string): Message => say('text', { text });

/** A list of people is a heading like "Groups", so its name starts with a capital. */
export const nameOfPart = ({ kind, id = '' }: Part): string =>
  kind === 'people' ? id.charAt(0).toUpperCase() + id.slice(1) : id;

/** A chat, a job or a route goes by its id unless it is given a name. */
export function labelOfKey(key: string, name?: string): Message {
  const part = readPartKey(key);
  if (!part) return described(`platform.${key}`) ?? verbatim(key);
  return say('part.label', { platform: labelOfKey(part.platform), kind: part.kind, name: name ?? nameOfPart(part) });
}

const FEW_WORDS = /^(?:\p{L}{1,15}|\d{1,4})(?:[ _-](?:\p{L}{1,15}|\d{1,4})){0,2}$/u;

/**
 * Hermes names a job after the start of its prompt unless it is given a name, so only a few plain words are repeated.
 */
export const printableName = ({ name = '', part }: Column): string | undefined =>
  (part?.kind === 'chat' ? name !== '' : FEW_WORDS.test(name)) ? name : undefined;

export const columnLabel = (column: Column): Message => labelOfKey(column.key, printableName(column));
export const columnLabels = (columns: readonly Column[]): Message[] => shortened(columns.map(columnLabel));

export const toolsetDescription = (name: string): Message | undefined => described(`toolset.${name}`);
export const toolDescription = (name: string): Message | undefined => described(`tool.${name}`);

/** How many names a sentence spells out before it counts the rest. */
const MOST_NAMES = 6;

function shortened(names: readonly Message[]): Message[] {
  const rest = names.length - MOST_NAMES + 1;
  return rest > 1 ? [...names.slice(0, MOST_NAMES - 1), say('list.more', { count: rest })] : [...names];
}

export const nameLabels = (names: readonly string[]): Message[] =>
  shortened(names.map((name) => say('name', { name })));
export const toolLabels = (tools: readonly { readonly name: string }[]): Message[] =>
  nameLabels(tools.map(({ name }) => name));
export const labelsOfKeys = (columns: readonly string[]): Message[] => shortened(columns.map((key) => labelOfKey(key)));

export interface Group {
  readonly id: string;
  readonly label: MessageId;
  readonly rows: readonly string[];
}

/**
 * The matrix's groups, in order: the most powerful, then what the user added. Rows that none of them names go by their
 * kind.
 */
export const GROUPS: readonly Group[] = [
  { id: 'computer', label: 'group.computer', rows: ['terminal', 'file', 'code_execution', 'computer_use'] },
  { id: 'mcp', label: 'group.mcp', rows: [] },
  { id: 'plugin', label: 'group.plugin', rows: [] },
  { id: 'web', label: 'group.web', rows: ['web', 'browser', 'camofox', 'x_search'] },
  {
    id: 'agent',
    label: 'group.agent',
    rows: ['memory', 'session_search', 'skills', 'todo', 'clarify', 'delegation', 'cronjob', 'kanban'],
  },
  { id: 'media', label: 'group.media', rows: ['vision', 'image_gen', 'tts', 'video', 'video_gen', 'bfl'] },
  {
    id: 'services',
    label: 'group.services',
    rows: [
      'connections',
      'homeassistant',
      'spotify',
      'discord',
      'discord_admin',
      'feishu_doc',
      'feishu_drive',
      'yuanbao',
      'a2a',
    ],
  },
  {
    id: 'desktop',
    label: 'group.desktop',
    rows: ['desktop_ui', 'project', 'catalog', 'onboarding', 'setup', 'start_chat'],
  },
  { id: 'builtin', label: 'group.builtin', rows: [] },
  { id: 'unrecognised', label: 'group.unrecognised', rows: [] },
];
