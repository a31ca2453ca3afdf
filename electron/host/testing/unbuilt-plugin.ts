// Vitest runs this once, before any test. Hundreds of tests install the plugin or compare a copy with it. They use one
// without the built side panel, as a fresh clone has it, since that part is nine tenths of its size.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PLUGIN_IN_CHECKOUT } from './plugin';

const BUILT = ['board', 'desktop'].map((name) => join(PLUGIN_IN_CHECKOUT, name));

export function setup() {
  const copy = mkdtempSync(join(tmpdir(), 'toolboard-plugin-'));
  cpSync(PLUGIN_IN_CHECKOUT, copy, { recursive: true, filter: (path) => !BUILT.includes(path) });
  process.env.UNBUILT_PLUGIN = copy;
  return () => rmSync(copy, { recursive: true });
}
