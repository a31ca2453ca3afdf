// What a Host may pass on about who is admitted: ids and names, never a secret. The panel's router has a copy.
import * as z from 'zod/mini';
import { entriesOf, isRecord, listOf, maybe } from './lenient';
import type { Shape } from './records';

/** The only variables whose values may leave a Host. */
export const GATE_VARIABLE = [
  '[A-Z][A-Z0-9_]*_(ALLOWED_(USERS|ROLES|CHATS|CHANNELS|ROOMS|TOPICS)|IGNORED_(CHANNELS|THREADS))',
  '[A-Z][A-Z0-9_]*_(ALLOW_(ALL_USERS|BOTS|FROM)|(DM|GROUP)_POLICY)',
  'GATEWAY_MULTIPLEX_PROFILES|WHATSAPP_MODE|SLACK_DISABLE_DMS|TELEGRAM_GUEST_MODE',
  'EMAIL_TRUST_FROM_HEADER|FEISHU_CONNECTION_MODE|API_SERVER_HOST',
].join('|');

/** How a secret's name ends. An open quote or a `${NAME}` can carry one into a list, which is then withheld. */
export const SECRET_ENDING = '_(KEY|TOKENS?|SECRET|PASSWORD)';

/** What stands for the secret of a webhook route that asks for none. */
export const NO_AUTH = 'INSECURE_NO_AUTH';

export interface GateFileRule {
  /** Relative to the home. */
  readonly folders: readonly string[];
  /** A pattern for the whole name. Its group, if it has one, is the file's `key`. */
  readonly name: string;
  readonly keep: Shape;
}

const JOB = { id: 'value', name: 'value', enabled: 'value', origin: { platform: 'value', chat_id: 'value' } } as const;
const ROUTE = { secret: 'secret', enabled: 'value', profile: 'value', deliver_only: 'value' } as const;

export const GATE_FILES = {
  pairings: {
    folders: ['platforms/pairing', 'pairing'],
    name: String.raw`(.+)-approved\.json`,
    keep: { '*': { user_name: 'value' } },
  },
  aliases: {
    folders: ['platforms/whatsapp/session', 'whatsapp/session'],
    name: String.raw`lid-mapping-(\d+)(?:_reverse)?\.json`,
    keep: 'value',
  },
  jobs: { folders: ['cron'], name: String.raw`jobs\.json`, keep: { ...JOB, jobs: JOB } },
  subscriptions: { folders: [''], name: String.raw`webhook_subscriptions\.json`, keep: { '*': ROUTE } },
  legacy: { folders: [''], name: String.raw`gateway\.json`, keep: { platforms: { '*': { enabled: 'value' } } } },
} satisfies Record<string, GateFileRule>;

export type GateFileKind = keyof typeof GATE_FILES;

/** A file that fits a rule. Without `kept`, it or its folder could not be read. */
export interface FoundGateFile {
  readonly kind: GateFileKind;
  readonly file: string;
  readonly key?: string;
  readonly kept?: unknown;
}

export interface Pairing {
  readonly platform: string;
  readonly id: string;
  readonly name?: string;
  readonly file: string;
}

export interface Job {
  readonly id: string;
  readonly name?: string;
  readonly enabled: boolean;
  /** The chat in which it was made. */
  readonly origin?: { readonly platform: string; readonly chat?: string };
  readonly file: string;
}

export interface WebhookRoute {
  readonly name: string;
  /** `open` asks for none. Absent if it takes the platform's. */
  readonly secret?: 'set' | 'open' | 'blank';
  readonly enabled: boolean;
  readonly profile?: string;
  /** It passes the payload on, and starts no agent. */
  readonly deliversOnly: boolean;
  readonly file: string;
  readonly line?: number;
}

/** What a home's JSON files say about who is admitted. */
export interface GateRecords {
  readonly pairings: readonly Pairing[];
  /** Pairs of WhatsApp ids that are one person. */
  readonly aliases: readonly (readonly [string, string])[];
  readonly jobs: readonly Job[];
  readonly subscriptions: readonly WebhookRoute[];
  /** The platforms that a gateway.json sets up. Their settings are not read. */
  readonly legacy: readonly { readonly platform: string; readonly file: string }[];
  readonly unreadable: readonly FoundGateFile[];
}

const text = maybe(z.string());
const id = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const flag = maybe(z.boolean());
const byPlatform = <Item>(item: z.ZodMiniType<Item>, kept: unknown) =>
  entriesOf(item).parse(isRecord(kept) ? kept.platforms : undefined);

const people = entriesOf(maybe(z.object({ user_name: text })));
const origin = maybe(z.object({ platform: z.string(), chat_id: maybe(id) }));
const jobs = listOf(z.object({ id, name: text, enabled: flag, origin }));
const routes = entriesOf(
  z.object({ secret: maybe(z.enum(['set', 'open', 'blank'])), enabled: flag, profile: text, deliver_only: flag }),
);

export function gateRecords(found: readonly FoundGateFile[]): GateRecords {
  const from = <Item>(kind: GateFileKind, read: (each: FoundGateFile) => Item[]) =>
    found.flatMap((each) => (each.kind === kind ? read(each) : []));
  return {
    pairings: from('pairings', ({ file, key = '', kept }) =>
      people.parse(kept).map(([user, person]) => ({ platform: key, id: user, name: person?.user_name, file })),
    ),
    aliases: from('aliases', ({ key = '', kept }) =>
      listOf(id)
        .parse([kept])
        .map((other) => [key, other] as const),
    ),
    jobs: from('jobs', ({ file, kept }) =>
      jobs.parse(isRecord(kept) ? kept.jobs : kept).map((job) => ({
        ...job,
        enabled: job.enabled !== false,
        origin: job.origin && { platform: job.origin.platform, chat: job.origin.chat_id },
        file,
      })),
    ),
    subscriptions: from('subscriptions', ({ file, kept }) =>
      routes.parse(kept).map(([name, { secret, enabled, profile, deliver_only }]) => ({
        name,
        secret,
        enabled: enabled !== false,
        profile,
        deliversOnly: deliver_only === true,
        file,
      })),
    ),
    legacy: from('legacy', ({ file, kept }) =>
      byPlatform(z.object({ enabled: flag }), kept).flatMap(([platform, { enabled }]) =>
        enabled === false ? [] : { platform, file },
      ),
    ),
    unreadable: found.filter(({ kept }) => kept === undefined),
  };
}
