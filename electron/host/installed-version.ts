import { join } from 'node:path';
import { asRecord, asText, peekJson, peekText } from './peek';

export interface Versions {
  readonly version?: string;
  /** The config schema that this code writes. Unlike `version`, it is right between releases too. */
  readonly configVersion?: number;
}

export function readVersions(folder: string, env: NodeJS.ProcessEnv): Versions {
  const find = (file: string, pattern: RegExp) => peekText(join(folder, 'hermes_cli', file))?.match(pattern)?.[1];
  const schema = find('config_defaults.py', /["']_config_version["']\s*:\s*(\d+)/);
  return {
    version:
      find('__init__.py', /^__version__\s*=\s*["'](\d[\w.+-]*)["']/m) ??
      stampedVersion(env.HERMES_INSTALL_ROOT || folder),
    configVersion: schema === undefined ? undefined : Number(schema),
  };
}

function stampedVersion(folder: string): string | undefined {
  const stamp = asRecord(peekJson(join(folder, 'install-stamp.json')));
  const isStale = stamp.source === 'git' && stamp.commit !== headCommit(join(folder, '.git'));
  return isStale || stamp.baseVersion === '0.0.0' ? undefined : asText(stamp.baseVersion);
}

function headCommit(git: string): string | undefined {
  const head = peekText(join(git, 'HEAD'))?.trim();
  if (!head?.startsWith('ref: ')) return head;
  const branch = head.slice('ref: '.length);
  return (
    peekText(join(git, branch))?.trim() ??
    peekText(join(git, 'packed-refs'))
      ?.split('\n')
      .find((line) => line.endsWith(` ${branch}`))
      ?.split(' ')[0]
  );
}
