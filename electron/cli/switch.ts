import type { Intent } from '../../shared/contract/intents';
import { apply, type ApplyOptions } from './apply';
import { checkedSurfaces } from './context';
import { EXIT, Stop } from './output';
import { openWithTargets } from './targets';

export interface SwitchOptions extends ApplyOptions {
  readonly platform?: readonly string[];
  readonly everywhere?: boolean;
  readonly tool?: boolean;
  readonly unblock?: boolean;
}

export async function switchTo(on: boolean, names: readonly string[], options: SwitchOptions): Promise<number> {
  const { platform, everywhere = false, unblock } = options;
  if ((platform !== undefined) === everywhere)
    throw new Stop(EXIT.usage, 'Say where: either --platform P or --everywhere.');
  if (options.installPlugin && options.plugin === false)
    throw new Stop(EXIT.usage, 'Choose one of --install-plugin and --no-plugin.');
  const { home, snapshot, targets } = await openWithTargets(options, names);
  const surfaces = await checkedSurfaces(snapshot, platform ?? []);
  const draft = targets.map((target): Intent =>
    everywhere
      ? { kind: 'everywhere', target, to: on ? 'on' : 'blocked' }
      : { kind: 'switch', target, surfaces, on, ifBlocked: unblock ? 'unblock' : undefined },
  );
  return apply(home, draft, options);
}

export async function unblockEverywhere(names: readonly string[], options: SwitchOptions): Promise<number> {
  const { home, targets } = await openWithTargets(options, names);
  const draft = targets.map((target): Intent => ({ kind: 'everywhere', target, to: 'unblocked' }));
  return apply(home, draft, options);
}
