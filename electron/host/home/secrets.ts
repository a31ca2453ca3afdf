import { join } from 'node:path';
import { MAX_CONFIG_BYTES } from '../../../shared/config/limits';
import { evidentSecrets, isLongEnough, mayBeWord, soughtOf } from '../../../shared/servers/secrets';
import { peekNames, peekText } from '../disk/peek';
import { whileUnchanged } from '../disk/unchanged';
import type { Environment } from '../surroundings/environment';

const REFERENCE = /\$\{\s*(?:env:\s*)?(\w+)/g;
const STORED_LOGIN = /"\w*(?:token|key|secret|password)"\s*:\s*"([^"]+)"/gi;
/** Such as `TERMINAL_ENV=docker`. */
const PLAIN_SETTING = /^(?:[a-z]*|\d*)$/;

const findAll = (pattern: RegExp) =>
  whileUnchanged((path: string) =>
    Array.from(peekText(path, MAX_CONFIG_BYTES)?.matchAll(pattern) ?? [], ([, found = '']) => found),
  );
const [referencesIn, loginsIn] = [findAll(REFERENCE), findAll(STORED_LOGIN)];

/** What an MCP server may have been given from outside the config, which the board cannot know. */
export function secretsOfHome(home: string, environment: Environment): string[] {
  const tokens = join(home, 'mcp-tokens');
  const loginFiles = [join(home, 'auth.json'), ...peekNames(tokens).map((name) => join(tokens, name))];
  const entries = environment.entriesFromFiles();
  return [
    ...soughtOf(referencesIn(join(home, 'config.yaml')).map((name) => [name, environment.get(name) ?? ''])),
    // Many a key is a mere word, such as `ollama`. No server is given it unless the config names it.
    ...entries.flatMap(([name, value]) => evidentSecrets(name, value)).filter((secret) => !mayBeWord(secret)),
    ...entries.map(([, value]) => value).filter((value) => isLongEnough(value) && !PLAIN_SETTING.test(value)),
    ...loginFiles.flatMap((file) => loginsIn(file)).filter(isLongEnough),
  ];
}
