import type { Action } from '../../shared/contract/views';

/** The command that does what an action's button would. A name that would need quoting gets none, since shells differ. */
export function commandFor(action: Action | undefined): string | undefined {
  const [intent, ...more] = action?.intents ?? [];
  if (intent?.kind !== 'switch' || more.length > 0) return undefined;
  const { target, surfaces, on, ifBlocked } = intent;
  if (![target.name, ...surfaces].every((word) => /^\w[\w.-]*$/u.test(word))) return undefined;
  const flags = [
    ...surfaces.map((surface) => `--platform ${surface}`),
    ...(target.kind === 'tool' ? ['--tool'] : []),
    ...(ifBlocked === 'unblock' ? ['--unblock'] : []),
  ];
  return `toolboard ${on ? 'enable' : 'disable'} ${target.name} ${flags.join(' ')}`;
}
