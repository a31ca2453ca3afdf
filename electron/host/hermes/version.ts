import { join } from 'node:path';
import { asRecord, asText, peekJson, peekText } from '../disk/peek';
import { whileUnchanged } from '../disk/unchanged';

export interface Versions {
  readonly version?: string;
  /**
   * The `_config_version` that this Hermes writes. Unlike `version`, it is also right for a checkout between releases.
   */
  readonly configVersion?: number;
}

const configVersionIn = whileUnchanged((path: string) => {
  const digits = peekText(path)?.match(/["']_config_version["']\s*:\s*(\d+)/)?.[1];
  return digits === undefined ? undefined : Number(digits);
});

export function readVersions(folder: string, env: NodeJS.ProcessEnv): Versions {
  const code = join(folder, 'hermes_cli');
  return {
    version:
      peekText(join(code, '__init__.py'))?.match(/^__version__\s*=\s*["'](\d[\w.+-]*)["']/m)?.[1] ??
      stampedVersion(env.HERMES_INSTALL_ROOT || folder),
    configVersion: configVersionIn(join(code, 'config_defaults.py')),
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
