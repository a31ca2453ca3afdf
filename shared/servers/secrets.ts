// Servers like to describe themselves by their settings, such as a database's address.
import type { McpTool } from '../board/host';
import type { Mapping } from '../config/data';
import { memoByIdentity } from '../resolve/memo';
import { launchOf, type Address, type Launch, type Program } from './launch';
import { HIDDEN, maskedTarget } from './mask';
import type { ServerTools } from './tools';

/** Anything shorter would be found in most descriptions. */
const isLongEnough = (text: string): boolean => text.length >= (/^[a-z]*$/iu.test(text) ? 6 : 4);

const isKeyLike = (text: string): boolean => text.length >= 16 && /(?:\d\D*){3}/u.test(text);

/** Unlike `sales_report_2024`, which a tool may well be named after. */
const isRandom = (text: string): boolean => /\d[a-z]+\d|\d{9}/iu.test(text);

/** A value, and the pieces of it that a server may repeat alone. A path's pieces are everyday words. */
export const piecesOf = (value: string): string[] =>
  /^~?\/[a-z./_-]*$/u.test(value) ? [value] : [value, ...value.split(/[\s=:@/?#&;"',]+/u)];

function givenIn(launch: Program | Address): string[] {
  const [words, pairs] = launch.transport === 'stdio' ? [launch.args, launch.env] : [[launch.url], launch.headers];
  return [...words, ...pairs.map(([, value]) => value)].flatMap(piecesOf).filter(isLongEnough);
}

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
  const longestFirst = [...new Set(secrets)].filter(isLongEnough).toSorted((one, other) => other.length - one.length);
  const keys = longestFirst.filter((secret) => isKeyLike(secret) && isRandom(secret));
  const scrub = (text: string): string => longestFirst.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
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
