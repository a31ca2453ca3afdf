// What the Host may pass on about who is admitted: ids and names, never a secret.
import * as z from 'zod/mini';
import noted from '../../hermes-plugin/runtime/gateway_note.json';
import { entriesOf, isRecord, listOf, maybe } from './lenient';
import { hasReference } from './surroundings';

/** The only variables whose values may leave the Host. The plugin notes the same ones in a gateway. */
export const GATE_VARIABLE = new RegExp(`^(?:${noted.variables.join('|')})$`, 'u');

/** The keys of config.yaml whose values the plugin notes in a gateway. */
export const NOTED_KEY = new RegExp(`^(?:${noted.keys.join('|')})$`, 'u');

/** How a secret's name ends. An open quote or a `${NAME}` can carry a secret into a list, which is then withheld. */
export const { secretEnding: SECRET_ENDING, shortestSecret: SHORTEST_SECRET } = noted;

/** What stands for the secret of a webhook route that asks for none. */
export const NO_AUTH = 'INSECURE_NO_AUTH';

/** An `open` route asks for no secret. A `reference` is a `${NAME}`, which Hermes takes for the secret itself. */
export type SecretState = 'set' | 'open' | 'reference' | 'blank';

export function secretStateOf(secret: unknown): SecretState {
  if (secret === NO_AUTH) return 'open';
  if (typeof secret === 'string' && hasReference(secret)) return 'reference';
  return secret ? 'set' : 'blank';
}

export interface GateFileRule {
  /** Relative to the home. */
  readonly folders: readonly string[];
  /** A pattern for the whole name. Its group, if it has one, is the file's `key`. */
  readonly name: string;
}

export const GATE_FILES = {
  pairings: {
    folders: ['platforms/pairing', 'pairing'],
    name: String.raw`(.+)-approved\.json`,
  },
  aliases: {
    folders: ['platforms/whatsapp/session', 'whatsapp/session'],
    name: String.raw`lid-mapping-(\d+)(?:_reverse)?\.json`,
  },
  legacy: { folders: [''], name: String.raw`gateway\.json` },
} satisfies Record<string, GateFileRule>;

export type GateFileKind = keyof typeof GATE_FILES;

/** A file that fits a rule. Without `content`, it or its folder could not be read. */
export interface FoundGateFile {
  readonly kind: GateFileKind;
  readonly file: string;
  readonly key?: string;
  readonly content?: unknown;
}

export interface Pairing {
  readonly platform: string;
  readonly id: string;
  readonly name?: string;
  readonly file: string;
}

/** A part of Hermes' old gateway.json that may decide who gets in. Its values are not read. */
export interface LegacySettings {
  readonly file: string;
  /** Absent for settings of the whole gateway. */
  readonly platform?: string;
  /** The entry may start a bot. One that is disabled starts all the same if `.env` has its token. */
  readonly isEnabled?: boolean;
  /** The entry has an `extra`, which is where a platform's lists and policies stand. */
  readonly hasExtra?: boolean;
}

/** What a home's JSON files say about who is admitted. */
export interface GateRecords {
  readonly pairings: readonly Pairing[];
  /** Pairs of WhatsApp ids that are one person. */
  readonly aliases: readonly (readonly [string, string])[];
  readonly legacy: readonly LegacySettings[];
  readonly unreadable: readonly FoundGateFile[];
}

const text = maybe(z.string());
const id = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const flag = maybe(z.boolean());
const byPlatform = <Item>(item: z.ZodMiniType<Item>, content: unknown) =>
  entriesOf(item).parse(isRecord(content) ? content.platforms : undefined);

const people = entriesOf(maybe(z.object({ user_name: text })));

/** The keys at the top of a gateway.json that lead to other profiles or run programs. */
const GATEWAY_WIDE = ['multiplex_profiles', 'profile_routes', 'quick_commands'];
const isFilled = (value: unknown): boolean =>
  Boolean(value) && (typeof value !== 'object' || Object.keys(value ?? {}).length > 0);

function legacySettings({ file, content }: FoundGateFile): LegacySettings[] {
  const entry = z.object({ enabled: flag, extra: z.optional(z.unknown()) });
  return [
    ...(isRecord(content) && GATEWAY_WIDE.some((key) => isFilled(content[key])) ? [{ file }] : []),
    ...byPlatform(entry, content).map(([platform, { enabled, extra }]) => ({
      file,
      platform,
      isEnabled: enabled !== false,
      hasExtra: isFilled(extra),
    })),
  ];
}

export function gateRecords(found: readonly FoundGateFile[]): GateRecords {
  const from = <Item>(kind: GateFileKind, read: (each: FoundGateFile) => Item[]) =>
    found.flatMap((each) => (each.kind === kind ? read(each) : []));
  return {
    pairings: from('pairings', ({ file, key = '', content }) =>
      people.parse(content).map(([user, person]) => ({ platform: key, id: user, name: person?.user_name, file })),
    ),
    aliases: from('aliases', ({ key = '', content }) =>
      listOf(id)
        .parse([content])
        .map((other) => [key, other] as const),
    ),
    legacy: from('legacy', legacySettings),
    unreadable: found.filter(({ content }) => content === undefined),
  };
}
