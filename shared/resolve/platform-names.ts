import { entryOf, hasRule } from '../catalog/catalog';
import { BUNDLE_PREFIX, BY_CREDENTIAL, CONTEXT_ENGINE, KANBAN, NO_MCP, serverToolset } from '../catalog/names';
import { PATHS } from '../config/paths';
import { hasOwnContextEngine, namesAt, optsIntoKanban } from '../config/settings';
import { memoByIdentity } from './memo';
import { covers, NONE, overlaps, unionOf } from './tool-set';
import type { Scene } from './world';

/** Why a name is on. */
export type Origin =
  | { readonly rule: 'listed' }
  /** The tools of other names in the list, or of the default bundle, imply it. */
  | { readonly rule: 'implied'; readonly by: string }
  | { readonly rule: 'credential' }
  | { readonly rule: 'recently-shipped' }
  | { readonly rule: 'comes-back' }
  | { readonly rule: 'plugin-default' }
  | { readonly rule: 'context-engine' }
  | { readonly rule: 'every-server' }
  | { readonly rule: 'kanban-opt-in' }
  /** The surface adds it, whatever the list says. */
  | { readonly rule: 'surface' }
  /** TUI and Desktop fall back to every tool. */
  | { readonly rule: 'empty-list' };

export type Names = ReadonlyMap<string, Origin>;

interface Question {
  readonly scene: Scene;
  readonly key: string;
  readonly list: readonly string[];
  readonly saved: boolean;
  readonly on: Map<string, Origin>;
}

export function isPlain({ world }: Scene, name: string): boolean {
  return world.catalog.configurable.includes(name) || world.pluginToolsets.includes(name);
}

export function isAllowedOn({ world }: Scene, name: string, key: string): boolean {
  return entryOf(world.catalog.restrictedTo, name)?.includes(key) ?? true;
}

export function defaultBundle({ world }: Scene, key: string): string {
  return entryOf(world.catalog.platforms, key)?.defaultToolset ?? BUNDLE_PREFIX + key;
}

function turnOn({ on }: Question, name: string, origin: Origin): void {
  if (!on.has(name)) on.set(name, origin);
}

function isOffByDefault({ scene, key, saved }: Question, name: string): boolean {
  const { catalog, credentials } = scene.world;
  if (!catalog.defaultOff.includes(name)) return false;
  if (entryOf(catalog.restrictedTo, name)) return !saved;
  return name !== key && !(name === BY_CREDENTIAL.homeAssistant.toolset && credentials.homeAssistant);
}

function addImplied(question: Question, sources: readonly string[]): void {
  const { scene, key } = question;
  const { members, declared } = scene.registry;
  const tools = unionOf(sources, members);
  if (tools === NONE) return;
  for (const name of scene.world.catalog.configurable) {
    const own = declared(name);
    if (own === NONE || !covers(tools, own) || !isAllowedOn(scene, name, key) || isOffByDefault(question, name))
      continue;
    const by = sources.find((source) => covers(members(source), own)) ?? sources.find((s) => overlaps(members(s), own));
    turnOn(question, name, { rule: 'implied', by: by ?? name });
  }
}

function addFromList(question: Question): void {
  const { scene, key, list } = question;
  const plain = list.filter((name) => isPlain(scene, name));
  if (plain.length === 0) {
    addImplied(question, list);
    if (scene.world.credentials.xai) turnOn(question, BY_CREDENTIAL.xai.toolset, { rule: 'credential' });
    return;
  }
  for (const name of plain) if (isAllowedOn(scene, name, key)) turnOn(question, name, { rule: 'listed' });
  addImplied(
    question,
    list.filter((name) => !isPlain(scene, name) && scene.registry.isStatic(name)),
  );

  const declined = namesAt(scene.data, [...PATHS.knownBuiltin, key]);
  for (const name of scene.world.catalog.recentlyShipped) {
    if (!declined.includes(name) && isAllowedOn(scene, name, key) && isInDefaultBundle(question, name)) {
      turnOn(question, name, { rule: 'recently-shipped' });
    }
  }
}

function isInDefaultBundle({ scene, key }: Question, name: string): boolean {
  const own = scene.registry.declared(name);
  return own !== NONE && covers(scene.registry.members(defaultBundle(scene, key)), own);
}

function addSelfStarters(question: Question): void {
  const { scene, key, list, saved } = question;
  const { catalog, pluginToolsets, formerPluginToolsets, unpickable } = scene.world;
  for (const name of unpickable) if (isInDefaultBundle(question, name)) turnOn(question, name, { rule: 'comes-back' });

  const seen = namesAt(scene.data, [...PATHS.knownPlugin, key]);
  for (const name of [...pluginToolsets, ...formerPluginToolsets]) {
    if (list.includes(name)) turnOn(question, name, { rule: 'listed' });
    else if (!catalog.defaultOff.includes(name) && !seen.includes(name)) {
      turnOn(question, name, { rule: 'plugin-default' });
    }
  }
  if (list.length > 0 && hasOwnContextEngine(scene.data)) turnOn(question, CONTEXT_ENGINE, { rule: 'context-engine' });
  if (!saved && hasRule(catalog, 'kanbanByList') && optsIntoKanban(scene.data)) {
    turnOn(question, KANBAN, { rule: 'kanban-opt-in' });
  }
}

function addOtherNames(question: Question): void {
  const { scene, list } = question;
  const { servers } = scene.registry;
  const anyNameNarrows = hasRule(scene.world.catalog, 'anyServerNameNarrows');
  const others = list
    .filter((name) => !isPlain(scene, name) && !scene.world.builtInBundles.has(name) && name !== NO_MCP)
    .map((name) =>
      anyNameNarrows && !servers.has(name) ? (scene.world.inventory.rows.get(name)?.server ?? name) : name,
    );
  const isServer = (name: string): boolean => servers.get(name)?.enabled === true;
  const narrows = (name: string): boolean => (anyNameNarrows ? servers.has(name) : isServer(name));

  for (const name of others) if (!narrows(name)) turnOn(question, name, { rule: 'listed' });
  if (list.includes(NO_MCP)) return;
  if (others.some(narrows)) {
    for (const name of others.filter(isServer)) turnOn(question, name, { rule: 'listed' });
  } else {
    for (const { name, enabled } of servers.values()) if (enabled) turnOn(question, name, { rule: 'every-server' });
  }
}

/** The names that a platform's list turns on, before `agent.disabled_toolsets`. */
export function namesForList(scene: Scene, key: string, savedList: readonly string[] | undefined): Names {
  const lenient = hasRule(scene.world.catalog, 'lenientLists');
  const list = (savedList ?? [defaultBundle(scene, key)]).flatMap((name) =>
    lenient && name === 'hermes' ? ['hermes-cli', 'hermes-api-server'] : [name],
  );
  const question: Question = { scene, key, list, saved: savedList !== undefined, on: new Map() };
  addFromList(question);
  addSelfStarters(question);
  addOtherNames(question);
  return question.on;
}

const removalTest = memoByIdentity(({ world, registry, disabled, disabledTools }: Scene) => {
  const named = new Set(disabled);
  const dropsEmptied = hasRule(world.catalog, 'dropsEmptiedNames');
  const isEmptied = (name: string): boolean =>
    registry.gives(name) !== NONE && covers(disabledTools, registry.gives(name)) && registry.isKnown(name);
  return (name: string) => named.has(name) || (dropsEmptied && isEmptied(name));
});

/** Whether `agent.disabled_toolsets` removes a name from every list. */
export const isRemoved = (scene: Scene, name: string): boolean => removalTest(scene)(name);

export const acpNames = (scene: Scene): string[] => [
  `${BUNDLE_PREFIX}acp`,
  ...[...scene.registry.servers.keys()].map(serverToolset),
];
