import { lacksScheme, missingProgram } from '../../capabilities/server-programs';
import { isMapping, mappingAt, type Mapping, type Path } from '../../config/data';
import { PATHS } from '../../config/paths';
import { say } from '../../messages';
import type { RawFinding, Subject } from '../subject';

/**
 * Findings about MCP servers that Hermes does not start or reach. An entry may hold secrets, so no fix moves one and no
 * message quotes it.
 */

const WAYS_IN = ['command', 'url'];
/** The sections of a server's entry. A `url` or a `command` inside one of these does not make it a nested server. */
const SECTIONS = ['env', 'headers', 'identity_header', 'oauth', 'sampling', 'elicitation', 'tools'];
/** The keys that an entry can have. One of these without a value is not the name of a nested server. */
const SETTINGS = [...SECTIONS, ...WAYS_IN, 'args', 'auth', 'cwd', 'enabled', 'transport', 'timeout', 'connect_timeout'];

const isServer = (entry: Mapping): boolean => WAYS_IN.some((key) => typeof entry.get(key) === 'string');

/** The lines on which another server's name is indented so far that it lies inside this server's entry. */
function nestedLines({ snapshot, config }: Subject, at: Path): number[] {
  const lineOf = (...keys: string[]): number => snapshot.document.lineOf([...at, ...keys]) ?? 0;
  const entry = mappingAt(config.data, at);
  const lines = [...entry].flatMap(([key, value]) => {
    // If only the other server's name is indented too far, it has no value, and its settings follow it as this
    // server's.
    if (value === null) {
      const next = WAYS_IN.some((way) => entry.has(way) && lineOf(way) > lineOf(key));
      return next && !SETTINGS.includes(key) ? lineOf(key) : [];
    }
    if (!isMapping(value)) return [];
    if (!SECTIONS.includes(key) && isServer(value)) return lineOf(key);
    return [...value].flatMap(([inner, child]) => (isMapping(child) && isServer(child) ? lineOf(key, inner) : []));
  });
  return lines.filter((line) => line > 0);
}

export function* serverStarts(subject: Subject): Iterable<RawFinding> {
  const { config, snapshot } = subject;
  for (const { name, enabled } of config.registry.servers.values()) {
    const at = [...PATHS.servers, name];
    const entry = mappingAt(config.data, at);
    const nested = nestedLines(subject, at);
    for (const line of nested) {
      const message = say('finding.server-nested', { name });
      yield { code: 'server-misshapen', severity: 'warning', at, item: String(line), line, message };
    }
    if (!enabled || nested.length > 0) continue;
    const command = [...at, 'command'];
    if (entry.has('url') && entry.get('command'))
      yield { code: 'idle-key', severity: 'note', at: command, message: say('finding.server-both', { name }) };
    if (lacksScheme(config.data, name)) {
      const message = say('finding.address-unusable.server', { name });
      yield { code: 'address-unusable', severity: 'warning', at: [...at, 'url'], message };
    }
    const message = missingProgram(config.data, snapshot.surroundings, name);
    if (message) yield { code: 'server-program-missing', severity: 'note', at: command, message };
  }
}
