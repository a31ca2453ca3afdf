import { asText, getIn, isList, isMapping, isTruthy, type Mapping, type Value } from './data';

/** Tells whether a text with `${VAR}` in it means on or off once the variable is filled in. */
export type FlagOf = (text: string) => boolean | undefined;

/** An entry of `mcp_servers`, without anything that could be a secret. */
export interface Server {
  readonly name: string;
  readonly enabled: boolean;
  /** Hermes asks before each call of a tool that does not claim to be read-only. */
  readonly asks: boolean;
  /** Undefined if there is no `include`. An empty one lets every tool through on 0.20, and none on later releases. */
  readonly include?: readonly string[];
  readonly exclude: readonly string[];
  readonly resources: boolean;
  readonly prompts: boolean;
}

function isOn(value: Value | undefined, flagOf: FlagOf): boolean {
  if (typeof value !== 'string') return value !== false && value !== 0;
  return flagOf(value) ?? !/^(?:false|0|no|off)$/iu.test(value.trim());
}

function patterns(value: Value | undefined): string[] | undefined {
  if (typeof value === 'string') return [value];
  return isList(value) ? value.map(asText) : undefined;
}

/** Hermes asks for any `trust` other than `full`. A `${VAR}` may hold `full`, so it does not count as asking. */
const asksFirst = (trust: Value = null): boolean => trust !== null && !/^\s*full\s*$|\$\{/iu.test(asText(trust));

export function readServers(servers: Mapping, flagOf: FlagOf): Server[] {
  return [...servers].flatMap(([name, entry]) => {
    if (!isMapping(entry)) return [];
    const enabled = isOn(entry.get('enabled'), flagOf);
    const asks = asksFirst(entry.get('trust'));
    // Hermes fails on a `tools` that is no mapping, and registers nothing of that server.
    if (isTruthy(entry.get('tools')) && !isMapping(entry.get('tools'))) {
      return { name, enabled, asks, exclude: ['*'], resources: false, prompts: false };
    }
    const filter = (key: string): Value | undefined => getIn(entry, ['tools', key]);
    return {
      name,
      enabled,
      asks,
      include: patterns(filter('include')),
      exclude: patterns(filter('exclude')) ?? [],
      // Hermes ignores a number here, so `0` leaves these two on, although it switches `enabled` off.
      resources: filter('resources') === 0 || isOn(filter('resources'), flagOf),
      prompts: filter('prompts') === 0 || isOn(filter('prompts'), flagOf),
    };
  });
}

export const isShell = (command: string): boolean =>
  /(?:^|[\\/])(?:(?:ba|z|da|fi)?sh|cmd|powershell|pwsh)(?:\.exe)?$/iu.test(command);
