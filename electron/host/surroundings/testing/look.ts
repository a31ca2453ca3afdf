import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { assess } from '../../../../shared/capabilities/assess';
import { surroundingsQuery } from '../../../../shared/capabilities/query';
import { parseConfig } from '../../../../shared/config/yaml/parse';
import { tempFolder, writeFiles, type Files } from '../../testing/folders';
import { openHost } from '../../testing/hosts';

export interface Setup {
  readonly config?: string;
  /** The lines of `.env`, separated by spaces. A bare name gets a made-up secret. */
  readonly set?: string;
  readonly auth?: unknown;
  /** Relative to the user's folder, where the root home is `.hermes` and `bin` is on PATH. */
  readonly files?: Files;
  readonly programs?: readonly string[];
  readonly shell?: NodeJS.ProcessEnv;
  readonly profile?: string;
}

export const SECRET = 'planted-secret-0123456789';

/** Builds a user's folder and looks at it as the board does. */
export async function look({ config = '', set = '', auth, files = {}, programs = [], shell, profile }: Setup) {
  const user = tempFolder(files);
  const home = join(user, '.hermes', ...(profile ? ['profiles', profile] : []));
  const lines = set.split(' ').map((line) => (line.includes('=') ? line : `${line}=${SECRET}`));
  writeFiles(home, { 'config.yaml': config, ...(set && { '.env': lines.join('\n') }) });
  if (auth) writeFiles(home, { 'auth.json': JSON.stringify(auth) });
  for (const program of programs) {
    const name = process.platform === 'win32' ? `${program}.exe` : program;
    writeFiles(user, { [name]: '#!/bin/sh\necho 1.0.0\n' });
    chmodSync(join(user, name), 0o755);
  }
  const env = {
    HOME: user,
    USERPROFILE: user,
    PATH: join(user, 'bin'),
    HERMES_MANAGED_DIR: join(user, 'managed'),
    ...shell,
  };
  const parsed = parseConfig(config);
  if (parsed.kind === 'problem') throw new Error(`Not a config: ${config}`);
  const { data } = parsed.document;
  const host = openHost({ home }, { env });
  const read = () => host.readSurroundings(surroundingsQuery(data));
  const surroundings = await read();
  const capabilities = assess(data, surroundings);
  const capability = (id: string) => capabilities.find((candidate) => candidate.id === id);
  return { user, home, env, data, host, read, surroundings, capabilities, capability };
}
