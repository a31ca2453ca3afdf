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

/** Such as `postgres`, which is also the start of another word. */
export const mayBeWord = (text: string): boolean => !isLongEnough(text) || /^[a-z]{1,8}$/iu.test(text);

const isKeyLike = (text: string): boolean => text.length >= 16 && /(?:\d\D*){3}/u.test(text);

/** Unlike `sales_report_2024`, which a tool may well be named after. */
const isRandom = (text: string): boolean => /\d[a-z]+\d|\d{9}/iu.test(text);

/** A path, a media type or a list such as `repos,issues`. Its pieces are everyday words. */
const MADE_OF_WORDS = /^~?\/[a-z./_-]*$|^(?:--[a-z-]+=)?[a-z_-]+(?:(?:, ?|\/)[a-z_-]+)+$/u;
const ASSIGNMENT = /(?<![\w-])([\w-]+)["']?\s*[=:]\s*(?=["']?(?:(?:bearer|basic) )?([^\s&;"']{1,200}))/giu;
const SWITCH = /^(?:[01]?|true|false|yes|no|on|off|none)$/iu;

/** A value, and the pieces of it that a server may repeat alone. */
const piecesOf = (value: string): string[] =>
  MADE_OF_WORDS.test(value) ? [value] : [value, ...value.split(/[\s=:@/?#&;"',]+/u)];

/** What is a secret however short it is: by its name, as in `PASSWORD=abc` or `?token=abc`, or as a URL's password. */
export function evidentSecrets(name: string, value: string): string[] {
  const named = [...`${name}=${value}`.matchAll(ASSIGNMENT)].filter(([, key = '']) => SECRET_NAME.test(key));
  const password = /:\/\/[^/:@]*:([^/@]+)@/u.exec(value)?.[1] ?? '';
  return [...named.map(([, , secret = '']) => secret), password].filter((text) => !SWITCH.test(text));
}

/** What to look for of values that a server is given, each under a name. */
export const soughtOf = (given: Pairs): string[] =>
  given.flatMap(([name, value]) => [...piecesOf(value).filter(isLongEnough), ...evidentSecrets(name, value)]);

function givenIn(launch: Program | Address): string[] {
  if (launch.transport !== 'stdio') return soughtOf([['', launch.url], ...launch.headers]);
  const { args, env } = launch;
  const flagBefore = (at: number) => /^--?[\w-]+$/u.exec(args[at - 1] ?? '')?.[0] ?? '';
  return soughtOf([...args.map((word, at) => [flagBefore(at), word] as const), ...env]);
}

const hideIn = (text: string, secret: string): string =>
  text.replaceAll(secret, (_, at: number) =>
    mayBeWord(secret) && /[a-z]/iu.test(text.charAt(at - 1) + text.charAt(at + secret.length)) ? secret : HIDDEN,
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
    ?.replaceAll(/(?<=:\/\/)(?:\S*:\S*|\S*[^\s/])(?=@)|(?<=:\/\/[^\s?]*\?)\S+/gu, HIDDEN)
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
