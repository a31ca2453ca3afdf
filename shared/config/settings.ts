import {
  asText,
  getIn,
  isList,
  isMapping,
  isNameList,
  isTruthy,
  mappingAt,
  type Mapping,
  type Path,
  type Value,
} from './data';
import { memoByIdentity } from '../memo';
import { listPath, ownersPath, PATHS, PLUGIN_NAME } from './paths';
import { parsePythonList } from './python-list';

/** Each setting that bears on tools, read as Hermes reads it. */

export function listAt(data: Mapping, path: Path): string[] | undefined {
  const value = getIn(data, path);
  return isList(value) ? value.map(asText) : undefined;
}

export const namesAt = (data: Mapping, path: Path): string[] => listAt(data, path) ?? [];

export const allNamesUnder = (data: Mapping, path: Path): string[] =>
  [...mappingAt(data, path).keys()].flatMap((key) => namesAt(data, [...path, key]));

/**
 * A platform's list of toolsets, or undefined if it has none. With `lenient`, a list that is written as text counts
 * too.
 */
export function platformList(data: Mapping, key: string, lenient: boolean): string[] | undefined {
  const path = listPath(key);
  const value = getIn(data, path);
  return lenient && typeof value === 'string' ? parsePythonList(value) : listAt(data, path);
}

export function disabledAsWritten(data: Mapping): string[] {
  const value = getIn(data, PATHS.disabled);
  return typeof value === 'string' ? (parsePythonList(value) ?? [value]) : namesAt(data, PATHS.disabled);
}

export const disabledNames = (data: Mapping): string[] => disabledAsWritten(data).map((name) => name.trim());

export function optsIntoKanban(data: Mapping): boolean {
  const value = getIn(data, PATHS.topLevelToolsets);
  // Hermes asks with Python's `in`, which also looks into a string and at a mapping's keys.
  if (isMapping(value)) return value.has('kanban');
  return (typeof value === 'string' || isList(value)) && value.includes('kanban');
}

export function customToolsets(entries: Mapping): Map<string, string[]> {
  return new Map([...entries].flatMap(([name, members]) => (isNameList(members) ? [[name, members.map(asText)]] : [])));
}

export function enablesPlugin(data: Mapping): boolean {
  const names = (path: Path): boolean => namesAt(data, path).includes(PLUGIN_NAME);
  return names(PATHS.enabledPlugins) && !names(PATHS.disabledPlugins);
}

function wordAt(data: Mapping, path: Path): string {
  const value = getIn(data, path) ?? null;
  return value === null ? '' : asText(value).trim().toLowerCase();
}

export const CONTEXT_ENGINE_PATH: Path = ['context', 'engine'];
export const hasOwnContextEngine = (data: Mapping): boolean =>
  isTruthy(getIn(data, CONTEXT_ENGINE_PATH)) && !['', 'compressor'].includes(wordAt(data, CONTEXT_ENGINE_PATH));

export const CRON_SCHEDULING_PATH: Path = ['cron', 'allow_agent_scheduling'];
export const cronMaySchedule = (data: Mapping): boolean => isTruthy(getIn(data, CRON_SCHEDULING_PATH));

export const CODING_CONTEXT_PATH: Path = ['agent', 'coding_context'];
export const FOCUS_WORDS: readonly string[] = ['focus', 'strict', 'lean'];
export const focusesOnCoding = (data: Mapping, expand = (text: string) => text): boolean =>
  FOCUS_WORDS.includes(
    expand(asText(getIn(data, CODING_CONTEXT_PATH) ?? ''))
      .trim()
      .toLowerCase(),
  );

export function defersTools(data: Mapping): boolean {
  const path = ['tools', 'tool_search'];
  return getIn(data, path) !== false && !['off', 'false', '0', 'no'].includes(wordAt(data, [...path, 'enabled']));
}

const providerOf = (data: Mapping): string => wordAt(data, ['model', 'provider']);

/** Whether Hermes runs on Codex's app server, which builds the requests out of the plugin's reach. */
export function runsOnCodexAppServer(data: Mapping): boolean {
  const isSet = (key: string): boolean => wordAt(data, ['model', key]) === 'codex_app_server';
  return isSet('api_mode') || (isSet('openai_runtime') && ['openai', 'openai-codex'].includes(providerOf(data)));
}

/** Whether the provider is xAI and runs `web_search` on its own side, where no call can be blocked. */
export function providerRunsSearch(data: Mapping): boolean {
  const backend = wordAt(data, ['web', 'search_backend']) || wordAt(data, ['web', 'backend']);
  return ['xai', 'xai-oauth'].includes(providerOf(data)) && ['', 'xai'].includes(backend);
}

/** The folder that `terminal.cwd` names, as written. Without one a gateway works in the user's home folder. */
export function workingFolder(data: Mapping): string | undefined {
  const folder = getIn(data, ['terminal', 'cwd']);
  return typeof folder === 'string' && !['', '.', 'auto', 'cwd'].includes(folder) ? folder : undefined;
}

/** The folders from which Hermes attaches files even in its strict mode. */
export function attachmentFolders(data: Mapping): string[] {
  const path = ['gateway', 'media_delivery_allow_dirs'];
  const value = getIn(data, path);
  // A text may hold several folders, and a colon after a drive letter separates none.
  const texts = typeof value === 'string' ? value.split(/[,;]|(?<!\b[a-z]):/iu) : namesAt(data, path);
  return texts.map((folder) => folder.trim()).filter(Boolean);
}

export function configVersion(data: Mapping): number | undefined {
  const value = data.get('_config_version');
  return typeof value === 'number' ? value : undefined;
}

/** Finds a section that must be a mapping and is not. Hermes loads such a file, but fails as soon as it picks tools. */
export function misshapenSection(data: Mapping): Path | undefined {
  return [PATHS.lists, PATHS.servers, PATHS.knownBuiltin, PATHS.knownPlugin, ['agent']].find(
    (path) => isTruthy(getIn(data, path)) && mappingAt(data, path).size === 0,
  );
}

/** A list of user ids. One that has the wrong shape names nobody. */
export function idsAt(data: Mapping, path: Path): string[] {
  const listed = getIn(data, path);
  return isNameList(listed) ? listed.map((id) => asText(id).trim()) : [];
}

/** YAML takes the plus of an unquoted phone number for a sign, so a number also stands for itself with a plus. */
const usersIn = memoByIdentity((ids: readonly Value[]) => {
  const phones = ids.flatMap((id) => (typeof id === 'number' ? `+${id}` : []));
  return new Set(isNameList(ids) ? [...ids.map((id) => asText(id).trim()), ...phones] : []);
});

export function listsUser(data: Mapping, path: Path, user: string): boolean {
  const listed = getIn(data, path);
  return isList(listed) && usersIn(listed).has(user);
}

export const ownersOf = (data: Mapping, platform: string): string[] => idsAt(data, ownersPath(platform));

export const isOwner = (data: Mapping, platform: string, user: string): boolean =>
  listsUser(data, ownersPath(platform), user);
