import { secretStateOf } from '../../../shared/host/gate-files';
import { isRecord } from '../../../shared/host/lenient';
import type { Shape } from '../../../shared/host/records';
import { attempt } from './peek';

/** Hermes names a job by this many characters of its prompt, less a last space. The prompt may have changed since. */
const CUT = 50;
const isCutFrom = (prompt: unknown, name: unknown) =>
  typeof name === 'string' && (name === String(prompt).trim() || [CUT - 1, CUT].includes(Array.from(name).length));

/** Only what the shape names. Anything of another form becomes null. */
export function keep(value: unknown, shape: Shape): unknown {
  if (shape === 'filled') return typeof value === 'string' && value.trim() !== '';
  if (shape === 'secret') return secretStateOf(value);
  // What is nested too deeply to print has no size.
  if (shape === 'size') return attempt(() => Buffer.byteLength(JSON.stringify(value))) ?? null;
  if (Array.isArray(value)) return value.map((item) => (Array.isArray(item) ? null : keep(item, shape)));
  if (shape === 'value' || shape === 'title') return isRecord(value) ? null : value;
  if (!isRecord(value)) return null;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => {
      const inner = shape[Object.hasOwn(shape, key) ? key : '*'];
      if (inner === 'title' && isCutFrom(value.prompt, item)) return [];
      return inner && item !== undefined ? [[key, keep(item, inner)]] : [];
    }),
  );
}
