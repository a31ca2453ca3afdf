import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { draft } from '../../shared/contract/intents';
import { preferences } from '../../shared/contract/shell';
import { withColumnKeys, withSurfaceKeys } from '../../shared/contract/surface-keys';
import { peekJson } from '../host/disk/peek';

const FORMAT = 1;

/** A small JSON file that all of the user's windows share. A damaged one reads as `fallback`, without an error. */
function stored<Value>(
  path: string,
  schema: z.ZodMiniType<Value>,
  fallback: Value,
  asWritten = (value: Value): unknown => value,
) {
  const file = z.object({ format: z.literal(FORMAT), value: schema });
  let unsaved: Value | undefined;
  return {
    get: (): Value => unsaved ?? file.safeParse(peekJson(path)).data?.value ?? fallback,
    /** Writes the file synchronously, because this also runs while the app quits. */
    set(value: Value) {
      const temporary = `${path}.${process.pid}.tmp`;
      try {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(temporary, JSON.stringify({ format: FORMAT, value: asWritten(value) }));
        renameSync(temporary, path);
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}

const pixels = z.int().check(z.positive());
const windowSize = z.object({ width: pixels, height: pixels, maximized: z.boolean() });

/**
 * The recently opened configs. `isHome` is stored because a nearly empty home looks like any folder with a config in
 * it.
 */
const recentConfigs = z.array(z.object({ path: z.string(), isHome: z.boolean() }));

/** The unsaved drafts from when the app was ended without a chance to ask, as by a logout. */
const leftDrafts = z.array(z.object({ path: z.string(), draft: z.pipe(z.transform(withColumnKeys), draft) }));

export const openMemory = (userData: string) => ({
  preferences: stored(join(userData, 'choices.json'), preferences, {}),
  recent: stored(join(userData, 'recent.json'), recentConfigs, []),
  drafts: stored(join(userData, 'drafts.json'), leftDrafts, [], withSurfaceKeys),
  windowSize: stored(join(userData, 'window.json'), windowSize, { width: 1400, height: 900, maximized: false }),
});

/** What the app remembers between launches. */
export type Memory = ReturnType<typeof openMemory>;
