import type { Intent } from '../../shared/contract/intents';
import type { Action } from '../../shared/contract/views';

/**
 * Whether a word can go into a suggested command as it is. Shells quote differently, so no command is suggested for a
 * word that needs quotes.
 */
export const needsNoQuotes = (word: string): boolean => /^\w[\w./-]*$/u.test(word);

function partsOf(intent: Intent): { verb: string; name: string; flags: string } | undefined {
  if (intent.kind !== 'switch' && intent.kind !== 'approval') return undefined;
  const { target, columns, ifBlocked } = intent;
  const on = intent.kind === 'approval' || intent.on;
  if (![target.name, ...columns].every(needsNoQuotes)) return undefined;
  const flags = [
    ...columns.map((column) => `--platform ${column}`),
    ...(intent.kind === 'approval' ? ['--approval'] : []),
    ...(target.kind === 'tool' ? ['--tool'] : []),
    ...(ifBlocked && ifBlocked !== 'skip' ? [`--${ifBlocked}`] : []),
  ];
  return { verb: on ? 'enable' : 'disable', name: target.name, flags: flags.join(' ') };
}

/** The commands that do what an action's button would. Names with the same flags share one. */
export function commandFor(action: Action | undefined): string | undefined {
  const commands: { verb: string; name: string; flags: string }[] = [];
  for (const parts of action?.intents.map(partsOf) ?? []) {
    if (!parts) return undefined;
    const same = commands.find(({ verb, flags }) => verb === parts.verb && flags === parts.flags);
    if (same) same.name += ` ${parts.name}`;
    else commands.push(parts);
  }
  return commands.map(({ verb, name, flags }) => `toolboard ${verb} ${name} ${flags}`).join('; ') || undefined;
}
