import { basename, sep } from 'node:path';
import type { Pairs } from '../../../shared/config/launch/launch';
import type { Environment } from '../surroundings/environment';

const INHERITED = `PATH HOME USER LANG LC_ALL TERM SHELL TMPDIR
  XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_RUNTIME_DIR XDG_STATE_HOME
  ALLUSERSPROFILE APPDATA COMMONPROGRAMFILES COMMONPROGRAMFILES(X86) COMMONPROGRAMW6432 COMPUTERNAME COMSPEC HOMEDRIVE
  HOMEPATH LOCALAPPDATA NUMBER_OF_PROCESSORS OS PATHEXT PROCESSOR_ARCHITECTURE PROGRAMDATA PROGRAMFILES
  PROGRAMFILES(X86) PROGRAMW6432 PUBLIC SYSTEMDRIVE SYSTEMROOT TEMP TMP USERDOMAIN USERNAME USERPROFILE WINDIR`.split(
  /\s+/,
);

/** The few variables that Hermes hands to every server. */
export function inheritedVariables(environment: Environment, env: NodeJS.ProcessEnv): Pairs {
  const names = [...INHERITED, ...Object.keys(env).filter((name) => name.startsWith('XDG_'))];
  return names.flatMap((name) => {
    const value = environment.get(name);
    return value === undefined ? [] : [[name, value] as const];
  });
}

/** Fills `${VAR}` and `${env:VAR}` as Hermes does: one that is unset or empty stays as written. */
export function createExpander(environment: Environment, userFolder: string) {
  const builtIn = new Map([
    ['userHome', userFolder],
    ['workspaceFolder', process.cwd()],
    ['workspaceFolderBasename', basename(process.cwd())],
    ['pathSeparator', sep],
    ['/', sep],
  ]);
  const unset = new Set<string>();

  function valueOf(reference: string, body: string): string {
    const name = body.trim().replace(/^env:\s*/, '');
    const value = builtIn.get(body.trim()) ?? environment.get(name);
    // Only the name is noted. In `${VAR:-default}`, a form that Hermes does not know, the default could be a secret.
    if (!value) unset.add(/^\w*/.exec(name)?.[0] ?? '');
    return value || reference;
  }

  return { unset, expand: (text: string) => text.replace(/\$\{([^}]+)\}/g, valueOf) };
}
