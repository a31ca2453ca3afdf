import { parseArgs } from 'node:util';
import type { Failure } from '../../shared/host/host';
import { fail } from '../host/faults';

const NAMES = ['home', 'profile', 'config', 'catalog'] as const;

export type Flags = Partial<Record<(typeof NAMES)[number], string>> & { noAsk?: true };

/** Reads Toolboard's own flags. Unknown ones are ignored, since they are Chromium's, Node's or the system's. */
export function parseFlags(args: readonly string[]): { readonly kind: 'parsed'; readonly flags: Flags } | Failure {
  const options = Object.fromEntries(NAMES.map((name) => [name, { type: 'string' as const }]));
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const flags: Flags = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (token.name === 'no-ask') flags.noAsk = true;
    const name = NAMES.find((known) => known === token.name);
    if (!name) continue;
    const tookNextFlag = !token.inlineValue && token.value?.startsWith('--');
    if (!token.value || tookNextFlag) return fail('shell.flagNeedsValue', { flag: token.rawName });
    if (name in flags) return fail('shell.flagRepeated', { flag: token.rawName });
    flags[name] = token.value;
  }
  return { kind: 'parsed', flags };
}
