import { MAX_MCP_TOOLS } from '../../shared/config/limits';
import { upgradeHistory } from '../../shared/history/upgrade';
import type { BoardOptions, HomeFiles } from '../../shared/home/files';
import { openHome, type Home } from '../../shared/home/home';
import type { HomeSnapshot } from '../../shared/home/snapshot';
import { say, sentences, type Message } from '../../shared/messages';
import { createLocalHost } from '../host/local-host';
import { locate } from '../host/locate';
import { EXIT, Stop, stopFor, warn, worded } from './output';

export interface Package {
  readonly packageRoot: string;
  readonly pluginSource: string;
}

/** The flags that every command takes. */
export interface Invocation extends Package {
  readonly home?: string;
  readonly profile?: string;
  readonly config?: string;
  readonly catalog?: string;
  readonly json?: boolean;
}

export interface Opened {
  readonly home: Home;
  readonly snapshot: HomeSnapshot;
}

async function deskFor(invocation: Invocation, named?: BoardOptions['named']): Promise<Home> {
  const { home, profile, config, pluginSource } = invocation;
  const location = locate({ home, profile, config });
  if (location.kind === 'failed') throw await stopFor(EXIT.usage, location);
  const file =
    invocation.catalog === undefined
      ? undefined
      : await (await import('../catalog-file')).readCatalogFile(invocation.catalog);
  if (file?.kind === 'failed') throw await stopFor(EXIT.usage, file);
  return openHome(createLocalHost(location, { pluginSource }), { catalog: file?.catalog, named }, upgradeHistory);
}

function leftUnread({ surroundings, facts }: HomeFiles): Message[] {
  const { mcpPastLimit: servers = [] } = facts;
  return [
    ...surroundings.unreadable.map(({ cause, file }) => say(`capability.file.${cause}`, { file })),
    ...(servers.length > 0 ? [say('servers.pastLimit', { servers, most: MAX_MCP_TOOLS })] : []),
  ];
}

export async function open(invocation: Invocation, named?: BoardOptions['named']): Promise<Opened> {
  const home = await deskFor(invocation, named);
  const snapshot = await home.refresh();
  if (snapshot.kind === 'ready') {
    for (const message of leftUnread(snapshot)) warn(await worded(message));
    return { home, snapshot };
  }
  const { problem, consequence, place } = snapshot;
  const message = sentences(problem.message, consequence);
  throw await stopFor(EXIT.usage, { ...problem, message }, place.configPath);
}

export async function unknownName(what: string, name: string, known: Iterable<string>): Promise<Stop> {
  const { closestName } = await import('../../shared/catalog/closest');
  const meant = closestName(name, known);
  return new Stop(
    EXIT.usage,
    `No ${what} is called "${name}".${meant === undefined ? '' : ` Did you mean "${meant}"?`}`,
    {
      code: 'unknown-name',
    },
  );
}

export async function checkedSurfaces({ saved }: HomeSnapshot, platforms: readonly string[]): Promise<string[]> {
  const { surfaces } = saved;
  const wrong = platforms.find((platform) => !surfaces.includes(platform));
  if (wrong !== undefined) throw await unknownName('platform', wrong, surfaces);
  return [...new Set(platforms)];
}
