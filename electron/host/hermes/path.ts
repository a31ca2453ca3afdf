import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { isFolder } from '../disk/peek';
import type { Location } from '../locate';
import type { Installation } from './installation';

/** Hermes Desktop and the gateway's service put Hermes' own Node and Python environment before the user's PATH. */
export function withHermesPath(
  env: NodeJS.ProcessEnv,
  { root }: Location,
  installation: Installation | undefined,
): NodeJS.ProcessEnv {
  const node = root ? [join(root, 'node', 'bin'), join(root, 'node')] : [];
  const scripts = installation?.python && dirname(installation.python);
  const venv = scripts && existsSync(join(scripts, '..', 'pyvenv.cfg')) ? [scripts] : [];
  const key = Object.keys(env).find(
    (name) => name === 'PATH' || (process.platform === 'win32' && /^path$/i.test(name)),
  );
  const folders = [...[...node, ...venv].filter(isFolder), key && env[key]].filter(Boolean);
  return folders.length > 0 ? { ...env, [key ?? 'PATH']: folders.join(delimiter) } : env;
}
