import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** Texts by their path in the home, such as `config.yaml` or `.env`. */
export type Files = Readonly<Record<string, string>>;

export interface Home {
  readonly path: string;
  readonly configPath: string;
  read(name?: string): string;
  write(name: string, text: string): void;
}

/** With no files, the folder is not made either. */
export function makeHome(path: string, files: Files): Home {
  const home: Home = {
    path,
    configPath: join(path, 'config.yaml'),
    read: (name = 'config.yaml') => readFileSync(join(path, name), 'utf8'),
    write(name, text) {
      mkdirSync(dirname(join(path, name)), { recursive: true });
      writeFileSync(join(path, name), text);
    },
  };
  for (const [name, text] of Object.entries(files)) home.write(name, text);
  return home;
}

/** A process that is ending may still add a file. Each retry of `rm` looks into the folder again, unlike `rmSync`'s. */
export const removeScratch = (scratch: string) => rm(scratch, { recursive: true, force: true, maxRetries: 5 });

const NEEDED_TO_RUN = /^(DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|XDG_RUNTIME_DIR|SystemRoot|windir|ComSpec|PATHEXT)$/i;

/** An environment with none of the developer's credentials, programs or files. */
export function isolatedEnv(scratch: string, home: Home): Record<string, string> {
  const folder = (...names: string[]) => {
    mkdirSync(join(scratch, ...names), { recursive: true });
    return join(scratch, ...names);
  };
  const kept = Object.entries(process.env).filter(([name]) => NEEDED_TO_RUN.test(name));
  return {
    ...(Object.fromEntries(kept) as Record<string, string>),
    HOME: folder('user'),
    USERPROFILE: folder('user'),
    APPDATA: folder('user', 'AppData', 'Roaming'),
    LOCALAPPDATA: folder('user', 'AppData', 'Local'),
    TMPDIR: folder('tmp'),
    TEMP: folder('tmp'),
    PATH: folder('bin'),
    HERMES_HOME: home.path,
    LANG: 'en_US.UTF-8',
  };
}
