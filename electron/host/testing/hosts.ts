import { join } from 'node:path';
import type { Host, WriteOutcome } from '../../../shared/host/host';
import { createLocalHost, type LocalHostOptions } from '../local-host';
import { locate, type LocateOptions, type Location } from '../locate';

export function located(options: LocateOptions, env: NodeJS.ProcessEnv = {}): Location {
  const location = locate(options, env);
  if (location.kind === 'failed') throw new Error(location.message.id);
  return location;
}

/** A local Host that sees nothing of the user who runs the tests. */
export function openHost(options: LocateOptions, { env, pluginSource = '' }: Partial<LocalHostOptions> = {}): Host {
  const nowhere = join(options.home ?? options.config ?? '', 'nowhere');
  const isolated = { HOME: nowhere, USERPROFILE: nowhere, HERMES_MANAGED_DIR: nowhere, ...env };
  return createLocalHost(located(options, isolated), { pluginSource, env: isolated });
}

export async function mustRead(host: Host) {
  const file = await host.readConfig();
  if (file.kind === 'failed') throw new Error(JSON.stringify(file.message));
  return file;
}

export const save = async (host: Host, text: string): Promise<WriteOutcome> =>
  host.writeConfig(text, (await mustRead(host)).revision);

/** For `toMatchObject`: a failure with that cause. */
export const failedWith = (cause: string) => ({
  kind: 'failed',
  message: { values: { cause: { id: `host.cause.${cause}` } } },
});
