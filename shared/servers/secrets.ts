// Servers like to describe themselves by their settings, such as a database's address.
import type { McpTool } from '../board/host';
import type { Mapping } from '../config/data';
import { memoByIdentity } from '../resolve/memo';
import { launchOf, type Address, type Launch, type Pairs, type Program } from './launch';
import { HIDDEN, maskedTarget } from './mask';
import type { ServerTools } from './tools';
import { SECRET_NAME } from './vocabulary';

/** Anything shorter would be found in most descriptions. */
export const isLongEnough = (text: string): boolean => text.length >= (/^[a-z]*$/iu.test(text) ? 6 : 4);

const isKeyLike = (text: string): boolean => text.length >= 16 && /(?:\d\D*){3}/u.test(text);

/** Unlike `sales_report_2024`, which a tool may well be named after. */
const isRandom = (text: string): boolean => /\d[a-z]+\d|\d{9}/iu.test(text);

/** A value, and the pieces of it that a server may repeat alone. A path's pieces are everyday words. */
const piecesOf = (value: string): string[] =>
  /^~?\/[a-z./_-]*$/u.test(value) ? [value] : [value, ...value.split(/[\s=:@/?#&;"',]+/u)];

/** What is a secret however short it is: by its name, as in `PASSWORD=abc`, or as the password of an address. */
export function evidentSecrets(name: string, value: string): string[] {
  const named = SECRET_NAME.test(name) ? value.replace(/^(?:bearer|basic) /iu, '') : '';
  const password = /:\/\/[^/:@]*:([^/@]+)@/u.exec(value)?.[1] ?? '';
  return [named, password].filter((text) => !/^(?:[01]?|true|false|yes|no|on|off|none)$/iu.test(text));
}

/** What to look for of values that a server is given, each under a name. */
export const soughtOf = (given: Pairs): string[] =>
  given.flatMap(([name, value]) => [...piecesOf(value).filter(isLongEnough), ...evidentSecrets(name, value)]);

function givenIn(launch: Program | Address): string[] {
  if (launch.transport !== 'stdio') return soughtOf([['', launch.url], ...launch.headers]);
  const { args, env } = launch;
  const assigned = args.flatMap((word) => evidentSecrets(word.replace(/=.*/su, ''), /=(.*)/su.exec(word)?.[1] ?? ''));
  return [...soughtOf([...args.map((word, at) => [args[at - 1] ?? '', word] as const), ...env]), ...assigned];
}

/** A short secret counts only as a word of its own. */
const hideIn = (text: string, secret: string): string =>
  text.replaceAll(secret, (_, at: number) =>
    isLongEnough(secret) || !/\w/u.test(text.charAt(at - 1) + text.charAt(at + secret.length)) ? HIDDEN : secret,
  );

/** What a server is given and the user is not shown. `filled` is the launch with its variables filled in. */
export function secretsOf(launch: Launch, filled: Program | Address = launch): string[] {
  const shown = new Set(maskedTarget(launch).flatMap(piecesOf));
  return givenIn(filled).filter((piece) => !shown.has(piece));
}

/**
 * Hides the secrets in descriptions, and leaves out a tool that is named after a key. Other hidden values may well be
 * part of a name, as in `--tools list_issues`.
 */
export function scrubber(secrets: readonly string[]): (tools: readonly McpTool[]) => McpTool[] {
  const longestFirst = [...new Set(secrets)].filter(Boolean).toSorted((one, other) => other.length - one.length);
  const keys = longestFirst.filter((secret) => isKeyLike(secret) && isRandom(secret));
  const scrub = (text: string): string => longestFirst.reduce((rest, secret) => hideIn(rest, secret), text);
  return (tools) =>
    tools
      .filter(({ name }) => !keys.some((key) => name.includes(key)))
      .map((tool) => (tool.description === undefined ? tool : { ...tool, description: scrub(tool.description) }));
}

/** A list can be older than the settings, so a description also loses what has the form of a key, a login or a query. */
const withoutKeys = (tool: McpTool): McpTool => ({
  ...tool,
  description: tool.description
    ?.replaceAll(/(?<=:\/\/)\S+(?=@)|(?<=:\/\/[^\s?]*\?)\S+/gu, HIDDEN)
    .replaceAll(/[\w-]{16,}/gu, (word) => (word.split(/[-_]/u).some(isKeyLike) ? HIDDEN : word)),
});

/** Takes out the secrets of a config. The Host has taken out those that lie elsewhere. */
export const withoutSecrets = memoByIdentity((lists: readonly ServerTools[]) =>
  memoByIdentity((data: Mapping) =>
    lists.map((list) => {
      const launch = launchOf(data, list.server);
      // Masking a command costs more than this search, which nearly always finds nothing.
      const text = list.tools.map(({ name, description = '' }) => `${name} ${description}`).join();
      const repeats = launch && givenIn(launch).some((piece) => text.includes(piece));
      const tools = repeats ? scrubber(secretsOf(launch))(list.tools) : list.tools;
      return { ...list, tools: tools.map(withoutKeys) };
    }),
  ),
);
