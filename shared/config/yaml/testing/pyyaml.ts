import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Mapping } from '../../data';

const python = process.env['TOOLBOARD_PYTHON'];
const script = fileURLToPath(new URL('read_yaml.py', import.meta.url));

export const lacksPyYaml = !python;
export const NO_PYYAML = 'set TOOLBOARD_PYTHON to a Python that has PyYAML';

/** What Hermes' loader makes of each text; `null` where it fails. */
export function readWithPyYaml(texts: readonly string[]): (Mapping | null)[] {
  const output = execFileSync(python ?? '', [script], { input: JSON.stringify(texts), maxBuffer: 2 ** 28 });
  return JSON.parse(output.toString(), (_, value) => {
    if (!value || typeof value !== 'object' || Array.isArray(value)) return value;
    return 'number' in value ? Number(value.number) : new Map(value.entries);
  });
}
