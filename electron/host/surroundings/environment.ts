import { legacyHookDecode as decode } from '@exodus/bytes/encoding-lite.js';
import { join } from 'node:path';
import type { EnvSlip, UnreadableFile } from '../../../shared/host/surroundings';
import { readSmallFile } from '../disk/small-file';
import { expandDotenv, parseDotenv } from './dotenv';

const CREDENTIAL = /_(KEY|TOKEN|SECRET)$/;
const MOST_SLIPS = 20;

type Source = { readonly file: string; readonly line?: number };

/** The variables that Hermes would have. It holds secrets, so it never leaves the Host. */
export class Environment {
  readonly files: string[] = [];
  readonly unreadable: UnreadableFile[] = [];
  readonly slips: EnvSlip[] = [];
  /** A text that changes whenever one of the loaded files does. */
  stamp = '';
  private readonly variables = new Map<string, { readonly value: string; readonly source?: Source }>();

  /** A config outside a home has only the process environment. */
  constructor(home: string | undefined, installation: string | undefined, env: NodeJS.ProcessEnv) {
    for (const [name, value] of Object.entries(env))
      if (value !== undefined) this.variables.set(keyOf(name), { value });
    if (home === undefined) return;

    const ownFile = join(home, '.env');
    const hasOwn = this.load(ownFile, 'override');
    if (!hasOwn) this.files.push(ownFile);
    if (!this.get('OP_SERVICE_ACCOUNT_TOKEN')) this.load(join(home, '.op.env'), 'fill');
    if (installation) this.load(join(installation, '.env'), hasOwn ? 'fill' : 'override');
    this.load(join(this.get('HERMES_MANAGED_DIR')?.trim() || '/etc/hermes', '.env'), 'override');
  }

  get(name: string): string | undefined {
    return this.variables.get(keyOf(name))?.value;
  }

  /** The file and line that set a variable. Undefined if no file sets it. */
  sourceOf(name: string): Source | undefined {
    return this.variables.get(keyOf(name))?.source;
  }

  names(): string[] {
    return [...this.variables.keys()];
  }

  /** Loads the variables of one file. Returns false if there is no such file. */
  private load(file: string, mode: 'override' | 'fill'): boolean {
    const read = readSmallFile(file);
    if (!read) return false;
    this.files.push(file);
    if ('cause' in read) {
      this.unreadable.push({ file, holds: 'variables', cause: read.cause });
      return true;
    }
    this.stamp += `${read.stamp};`;

    const { assignments, slips } = parseDotenv(decode(read.bytes));
    this.slips.push(...slips.slice(0, MOST_SLIPS).map((slip) => ({ file, ...slip })));

    const lines = new Map(assignments.map(([name, , line]) => [name, line]));
    const values = new Map<string, string | undefined>();
    const own = (name: string) => (values.has(name) ? (values.get(name) ?? '') : undefined);
    const lookUp = (name: string) =>
      mode === 'override' ? (own(name) ?? this.get(name)) : (this.get(name) ?? own(name));
    for (const [name, value] of assignments) values.set(name, value && expandDotenv(value, lookUp));

    for (const [name, value] of values) {
      if (value === undefined || (mode === 'fill' && this.get(name) !== undefined)) continue;
      // Hermes drops non-ASCII characters from a key, since pasting from a web page often adds some.
      const kept = CREDENTIAL.test(name) ? value.replace(/\P{ASCII}/gu, '') : value;
      this.variables.set(keyOf(name), { value: kept, source: { file, line: lines.get(name) } });
    }
    return true;
  }
}

const keyOf = (name: string) => (process.platform === 'win32' ? name.toUpperCase() : name);
