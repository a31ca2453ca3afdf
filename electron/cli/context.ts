import { createDesk, type Desk } from '../../shared/board/desk';
import type { BoardOptions, Reading } from '../../shared/board/reading';
import { situationOf, type Situation } from '../../shared/board/situation';
import { MAX_MCP_TOOLS } from '../../shared/config/limits';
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
  readonly desk: Desk;
  readonly situation: Situation;
}

async function deskFor(invocation: Invocation, named?: BoardOptions['named']): Promise<Desk> {
  const { home, profile, config, pluginSource } = invocation;
  const location = locate({ home, profile, config });
  if (location.kind === 'failed') throw await stopFor(EXIT.usage, location);
  const file =
    invocation.catalog === undefined
      ? undefined
      : await (await import('../catalog-file')).readCatalogFile(invocation.catalog);
  if (file?.kind === 'failed') throw await stopFor(EXIT.usage, file);
  return createDesk(createLocalHost(location, { pluginSource }), { catalog: file?.catalog, named });
}

function leftUnread({ surroundings, home }: Reading): Message[] {
  const { mcpPastLimit: servers = [] } = home;
  return [
    ...surroundings.unreadable.map(({ cause, file }) => say(`capability.file.${cause}`, { file })),
    ...(servers.length > 0 ? [say('servers.pastLimit', { servers, most: MAX_MCP_TOOLS })] : []),
  ];
}

export async function open(invocation: Invocation, named?: BoardOptions['named']): Promise<Opened> {
  const desk = await deskFor(invocation, named);
  const reading = await desk.refresh();
  if (reading.kind === 'ready') {
    for (const message of leftUnread(reading)) warn(await worded(message));
    return { desk, situation: situationOf(reading) };
  }
  const { problem, consequence, place } = reading;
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

export async function checkedSurfaces({ saved }: Situation, platforms: readonly string[]): Promise<string[]> {
  const { surfaces } = saved.world;
  const wrong = platforms.find((platform) => !surfaces.includes(platform));
  if (wrong !== undefined) throw await unknownName('platform', wrong, surfaces);
  return [...new Set(platforms)];
}
