import { getIn, isList, isMapping, type Mapping, type Value } from '../config/data';
import { PATHS } from '../config/paths';
import { isShell } from '../config/servers';
import type { Surroundings } from '../host/surroundings';
import { say, type Message } from '../messages';
import { secretSourcesFor } from './secrets';

const REFERENCE = /\$\{([^}]+)\}/g;
const BUILT_IN = ['userHome', 'workspaceFolder', 'workspaceFolderBasename', 'pathSeparator', '/'];

/** A `${NAME}` or `${env:NAME}` under one key of an MCP server's entry. */
interface Reference {
  readonly key: string;
  readonly name: string;
}

function textsIn(value: Value | undefined): string[] {
  const values = isMapping(value) ? [...value.values()] : isList(value) ? value : [value];
  return values.filter((each) => typeof each === 'string');
}

function keysUsedBy(entry: Mapping): string[] {
  if (entry.has('url')) return ['url', 'headers', 'identity_header', 'oauth'];
  // A shell fills in its script's variables itself.
  return ['command', 'cwd', 'env', ...(textsIn(entry.get('command')).some(isShell) ? [] : ['args'])];
}

/** The variables that Hermes fills in to reach a server. */
export function referencesIn(entry: Value | undefined): Reference[] {
  if (!isMapping(entry)) return [];
  return keysUsedBy(entry).flatMap((key) => {
    const names = textsIn(entry.get(key))
      .flatMap((text) => Array.from(text.matchAll(REFERENCE), ([, body = '']) => body.trim()))
      .filter((body) => !BUILT_IN.includes(body))
      .map((body) => body.replace(/^env:\s*/, ''));
    return [...new Set(names)].map((name) => ({ key, name }));
  });
}

/** The variables that a server's entry refers to and that are set nowhere that Hermes looks, each with a message. */
export function unsetReferences(
  data: Mapping,
  { variables, unreadable, gateway }: Surroundings,
  server: string,
): (Reference & { readonly message: Message })[] {
  if (unreadable.some(({ holds }) => holds === 'variables')) return [];
  return referencesIn(getIn(data, [...PATHS.servers, server]))
    .filter(({ name }) => !gateway?.keysSet?.includes(name))
    .filter(({ name }) => !variables[name]?.minLength && secretSourcesFor(data, name).length === 0)
    .map(({ key, name: written }) => {
      // In `${NAME:-default}`, which Hermes does not know, the default could be a secret.
      const name = written.replace(/\W.*/s, '…');
      const message =
        name === written
          ? say('capability.reference.unset', { server, key, variable: name })
          : say('capability.reference.unknown-form', { server, key, variable: `\${${name}}` });
      return { key, name, message };
    });
}
