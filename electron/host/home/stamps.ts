import { statSync } from 'node:fs';
import { join } from 'node:path';
import { PLUGIN_NAME } from '../../../shared/config/paths';
import type { Stamps } from '../../../shared/host/requests';
import { attempt, peekNames } from '../disk/peek';

export function readStamps(home: string): Stamps {
  const code = peekNames(join(home, 'plugins'))
    .filter((name) => name !== PLUGIN_NAME)
    .flatMap((name) => [`plugins/${name}/plugin.yaml`, `plugins/${name}/__init__.py`]);
  return Object.fromEntries(
    ['config.yaml', '.env', ...code].flatMap((name) => {
      // A float could round up to another millisecond than the plugin's.
      const stats = attempt(() => statSync(join(home, name), { bigint: true, throwIfNoEntry: false }));
      return stats ? [[name, Number(stats.mtimeMs)]] : [];
    }),
  );
}
