// The Python program that asks Hermes. The bundler takes in its files as text, so every build of the board has them.
// oxlint-disable-next-line typescript/triple-slash-reference -- a declaration file cannot be imported
/// <reference path="../embedded.d.ts" />
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** Writes the package `ask` into the scratch folder. */
export function writeProgram(scratch: string): void {
  const files = import.meta.glob('./python/ask/*.py', { query: '?raw', import: 'default', eager: true });
  mkdirSync(join(scratch, 'ask'));
  for (const [path, text] of Object.entries(files)) writeFileSync(join(scratch, 'ask', basename(path)), text);
}
