import { getIn, isMapping, mappingAt, type Mapping, type Value } from '../config/data';
import { PATHS } from '../config/paths';
import { hasReference, type Surroundings } from '../host/surroundings';
import { say, type Message } from '../messages';

/** Hermes also looks for these programs outside PATH, such as beside its own Node. */
export const NODE_PROGRAMS = ['node', 'npm', 'npx'];
const NODE_FOLDERS = ['${HERMES_HOME}/node/bin', '~/.local/bin', '/usr/local/bin'];
/**
 * Matches a bare name or a full path. A relative path depends on the folder that Hermes runs in, so it cannot be looked
 * for.
 */
const FINDABLE = /^(?:[^\\/]+$|~?[\\/]|[a-z]:[\\/])/iu;

/** The program that Hermes starts for a server, if it can be looked for from here. */
function programOf(entry: Value | undefined): string | undefined {
  if (!isMapping(entry) || entry.has('url') || getIn(entry, ['env', 'PATH']) !== undefined) return undefined;
  const command = entry.get('command');
  return typeof command === 'string' && !hasReference(command) && FINDABLE.test(command.trim())
    ? command.trim()
    : undefined;
}

const idOf = (program: string): string => `server:${program}`;

/** The servers' programs, in the form in which the Host is asked to look for them. */
export function serverPrograms(data: Mapping): Record<string, string[]> {
  const programs = [...mappingAt(data, PATHS.servers).values()].flatMap((entry) => programOf(entry) ?? []);
  const elsewhere = (name: string) => (NODE_PROGRAMS.includes(name) ? NODE_FOLDERS : []).map((at) => `${at}/${name}`);
  return Object.fromEntries(programs.map((program) => [idOf(program), [program, ...elsewhere(program)]]));
}

/** Says so if Hermes will not find a server's program. The running gateway's PATH decides, where it is known. */
export function missingProgram(data: Mapping, surroundings: Surroundings, name: string): Message | undefined {
  const { programs, gatewayPrograms = programs } = surroundings;
  const program = programOf(getIn(data, [...PATHS.servers, name]));
  if (program === undefined || gatewayPrograms[idOf(program)]) return undefined;
  return say(programs[idOf(program)] ? 'finding.server-program-missing.gateway' : 'finding.server-program-missing', {
    name,
  });
}

const WITHOUT_SCHEME = /^[\w.-]+(?::\d+|\.\w+)(?:\/|$)/u;

/** Whether a server's `url` is a bare host, such as `localhost:8000/mcp`, which Hermes cannot reach. */
export function lacksScheme(data: Mapping, server: string): boolean {
  const url = getIn(data, [...PATHS.servers, server, 'url']);
  return typeof url === 'string' && WITHOUT_SCHEME.test(url);
}
