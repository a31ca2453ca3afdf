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
      // As a float, the time could round to another millisecond than the one that the plugin noted.
      const stats = attempt(() => statSync(join(home, name), { bigint: true, throwIfNoEntry: false }));
      return stats ? [[name, Number(stats.mtimeMs)]] : [];
    }),
  );
}
