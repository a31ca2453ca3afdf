import { mappingAt, type Mapping } from '../config/data';
import { PATHS } from '../config/paths';
import { readServers } from '../config/servers';
import type { PromptChange } from '../contract/history';
import type { ResolvedConfig } from '../resolve/installation';
import { haveSameEffect } from '../views/effects';

const askingIn = (data: Mapping) =>
  new Map(readServers(mappingAt(data, PATHS.servers), () => undefined).map(({ name, asks }) => [name, asks]));

/** The servers that start or stop asking before writes, which changes no platform's tools. */
export function promptChanges(before: Mapping, after: Mapping): PromptChange[] {
  const prompting = askingIn(before);
  return [...askingIn(after)].flatMap(([server, asks]) => (prompting.get(server) === !asks ? { server, asks } : []));
}

export const areAlike = (a: ResolvedConfig, b: ResolvedConfig): boolean =>
  haveSameEffect(a, b) && promptChanges(a.data, b.data).length === 0;
