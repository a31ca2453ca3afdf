import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { MAX_CONFIG_BYTES } from '../../../shared/config/maximums';
import type { HomeFacts } from '../../../shared/host/host';
import { say, type Message } from '../../../shared/messages';
import { peekText } from '../disk/peek';
import type { Location } from '../locate';

/** `HERMES_MANAGED` names a package manager. With one of these, Hermes still lets the user edit its settings. */
const NOT_MANAGERS = ['brew', 'homebrew'];

/** Why the whole home is read-only, if it is in managed mode. */
export function managedCause({ home }: Location, env: NodeJS.ProcessEnv): Message | undefined {
  if (!home) return undefined;
  const marker = join(home, '.managed');
  const variable = env.HERMES_MANAGED?.trim();
  if (!variable && !existsSync(marker)) return undefined;
  const manager = variable || (peekText(marker)?.trim() ?? '');
  if (NOT_MANAGERS.includes(manager.toLowerCase())) return undefined;
  return say('host.cause.managed', { source: variable ? 'HERMES_MANAGED' : marker });
}

export function readOverlay({ home }: Location, env: NodeJS.ProcessEnv): HomeFacts['overlay'] {
  if (!home) return undefined;
  const path = resolve(env.HERMES_MANAGED_DIR?.trim() || '/etc/hermes', 'config.yaml');
  const text = peekText(path, MAX_CONFIG_BYTES);
  return text === undefined ? undefined : { path, text };
}
