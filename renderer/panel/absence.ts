import { PLUGIN_NAME } from '../../shared/config/paths';

/** Calls a method of the gateway in Hermes' backend. That works even when the plugin's routes are missing. */
type Request = <Answer>(method: string, parameters?: object) => Promise<Answer>;

interface Absence {
  /**
   * Hermes reads a broken config.yaml as empty, so `off` may also mean that. To tell the two apart, the panel would
   * have to fetch the whole config, with its keys.
   */
  readonly cause: 'missing' | 'off' | 'unmounted' | 'unknown';
  /** The profile that the backend started with: only its plugins get routes. Empty where it is not known. */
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
    const plugin = plugins.find(({ name }) => name === PLUGIN_NAME);
    if (!plugin) return { cause: 'missing', profile };
    return { cause: plugin.status === 'enabled' ? 'unmounted' : 'off', profile };
  } catch {
    return { cause: 'unknown', profile: '' };
  }
}
