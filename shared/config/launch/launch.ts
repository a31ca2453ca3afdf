import { asText, getIn, isList, isMapping, isTruthy, mappingAt, type Mapping, type Value } from '../data';
import { PATHS } from '../paths';

export type Pairs = readonly (readonly [name: string, value: string])[];

export interface Program {
  readonly transport: 'stdio';
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Pairs;
  readonly cwd?: string;
}

export interface Address {
  readonly transport: 'http' | 'sse';
  readonly url: string;
  readonly headers: Pairs;
  readonly oauth: boolean;
  /** `ssl_verify`: false, or a file of certificates. */
  readonly verify?: false | string;
}

/**
 * How Hermes starts or contacts a server, as the config spells it. It holds secrets, so it is never sent to the window
 * whole.
 */
export type Launch = (Program | Address) & {
  readonly seconds: number;
  /** What Hermes tells the server that it can do. Some servers have more tools then. */
  readonly offers: readonly (typeof OFFERS)[number][];
};

const OFFERS = ['sampling', 'elicitation'] as const;
const DEFAULT_SECONDS = 60;
const MOST_SECONDS = 300;

const textOf = (value: Value | undefined): string => (value === undefined || value === null ? '' : asText(value));

const pairsAt = (entry: Mapping, key: string): Pairs =>
  [...mappingAt(entry, [key])].map(([name, value]) => [name, textOf(value)]);

function headersOf(entry: Mapping, profile: string): Pairs {
  const headers = pairsAt(entry, 'headers');
  const field = (key: string): string => textOf(getIn(entry, ['identity_header', key])).trim();
  const [name, value] = [field('name'), field('value_from').toLowerCase() === 'profile' ? profile : field('value')];
  const isTaken = headers.some(([other]) => other.toLowerCase() === name.toLowerCase());
  return name && value && !isTaken ? [...headers, [name, value]] : headers;
}

/**
 * Reads a server's entry. Gives undefined for a server without a command or an address, such as one that a plugin
 * brings.
 */
export function launchOf(data: Mapping, server: string, profile = 'default'): Launch | undefined {
  const entry = getIn(data, [...PATHS.servers, server]);
  if (!isMapping(entry)) return undefined;
  const text = (key: string): string => textOf(entry.get(key)).trim();
  const configured = Number(text('connect_timeout'));
  const seconds = configured > 0 ? Math.min(configured, MOST_SECONDS) : DEFAULT_SECONDS;
  const offers = OFFERS.filter((offer) => isTruthy(getIn(entry, [offer, 'enabled']) ?? true));
  if (entry.has('url')) {
    const transport = text('transport') === 'sse' ? 'sse' : 'http';
    const oauth = text('auth').toLowerCase() === 'oauth';
    const given = entry.get('ssl_verify');
    const verify = given === false || typeof given === 'string' ? given : undefined;
    return { transport, url: text('url'), headers: headersOf(entry, profile), oauth, verify, seconds, offers };
  }
  const [command, args] = [text('command'), entry.get('args') ?? []];
  if (command === '' || !isList(args)) return undefined;
  const cwd = text('cwd') || undefined;
  return { transport: 'stdio', command, args: args.map(asText), env: pairsAt(entry, 'env'), cwd, seconds, offers };
}
