import { PLUGIN_NAME } from '../../shared/config/paths';

/** Calls a method of the backend's gateway, which answers without our routes. */
type Request = <Answer>(method: string, parameters?: object) => Promise<Answer>;

interface Absence {
  readonly cause: 'broken' | 'missing' | 'off' | 'unmounted' | 'unknown';
  /** The one that the backend started with: only its plugins get routes. Empty where it is not known. */
  readonly profile: string;
}

/** Why a backend lacks the plugin's routes. */
export async function explainAbsence(request: Request): Promise<Absence> {
  try {
    const [{ plugins }, { home }] = await Promise.all([
      request<{ plugins: { name: string; status: string }[] }>('plugins.manage', { action: 'list' }),
      request<{ home: string }>('config.get', { key: 'profile' }),
    ]);
    const profile = /[\\/]profiles[\\/]([\w-]+)$/.exec(home)?.[1] ?? 'default';
    const status = plugins.find(({ name }) => name === PLUGIN_NAME)?.status;
    if (status === 'enabled') return { cause: 'unmounted', profile };
    if (status === 'disabled') return { cause: 'off', profile };
    // The gateway's one sign of a file that Hermes cannot read is that it has no settings.
    const { config } = await request<{ config: object }>('config.get', { key: 'full' });
    return { cause: Object.keys(config).length === 0 ? 'broken' : status ? 'off' : 'missing', profile };
  } catch {
    return { cause: 'unknown', profile: '' };
  }
}
