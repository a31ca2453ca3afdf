import { surfaceLabels } from '../../catalog/labels';
import { PATHS } from '../../config/paths';
import { say, type Message } from '../../messages';
import type { Plan } from '../../plan/plan';
import { differ } from '../../plan/write';
import type { Situation } from '../situation';

type Moment = 'restart-cli' | 'new-session' | 'next-run' | 'next-message';

function momentOf(surface: string): Moment {
  if (surface === 'cli') return 'restart-cli';
  if (surface === 'cron') return 'next-run';
  return ['tui', 'desktop', 'acp'].includes(surface) ? 'new-session' : 'next-message';
}

/** When each part of a plan takes effect in a Hermes that is running. */
export function timingOf({ reading }: Situation, plan: Plan): Message[] {
  const { before, after, pluginFiles } = plan;
  const { surfaces } = after.world;
  const reselected = surfaces.filter((surface) => {
    const [was, is] = [before.on(surface), after.on(surface)];
    return was.selected !== is.selected || was.hidden !== is.hidden;
  });
  const deniesLive = differ(before, after, PATHS.pluginEntry) && after.pluginActive && !pluginFiles;
  const needsRestart = pluginFiles !== undefined || (deniesLive && !reading.home.plugin.loaded);
  const isInstalled = pluginFiles === 'install' && reading.place.home !== undefined;
  const gateway = String(reading.home.gateway.running);
  const byPlatform = [...new Set(reselected.map(momentOf))].map((moment) =>
    say(`timing.${moment}`, { platforms: surfaceLabels(reselected.filter((surface) => momentOf(surface) === moment)) }),
  );
  return [
    ...(needsRestart ? [say(pluginFiles === 'remove' ? 'timing.unload' : 'timing.load', { gateway })] : []),
    ...(deniesLive && !needsRestart ? [say('timing.denials')] : []),
    ...(differ(before, after, PATHS.customToolsets) && !needsRestart ? [say('timing.bundles')] : []),
    ...(differ(before, after, PATHS.servers) ? [say('timing.servers')] : byPlatform),
    ...(isInstalled && !plan.pluginNeed ? [say('panel.switch-on')] : []),
  ];
}
