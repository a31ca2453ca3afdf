import type { Column } from '../catalog/columns';
import { PATHS } from '../config/paths';
import { enforcementOn, runningRegistries } from '../home/enforcement';
import type { HomeSnapshot } from '../home/snapshot';
import { exceptionsAmong } from '../contract/where';
import { say, type Message } from '../messages';
import type { Plan } from '../plan/plan';
import { differ } from '../plan/write';
import { distinctColumns } from '../resolve/installation';
import { NONE } from '../resolve/tool-set';
import { gapMessage, gapsAmong, isMendedByInstalling } from '../views/gaps';
import { placeLabels } from '../views/places';

const CHATS = 'next-message';

/** The surface lists a custom toolset that a running Hermes knows otherwise, or not at all. */
function awaitsToolsets(snapshot: HomeSnapshot, { before, after }: Plan, surface: string): boolean {
  const running = runningRegistries(snapshot, surface);
  const isLoaded = !enforcementOn(snapshot, after, surface, 'customToolsets').gap;
  return [...after.on(surface).names.keys()].some((name) => {
    const tools = after.registry.gives(name);
    if (!isLoaded) return after.registry.custom.has(name) && tools !== NONE;
    return (running.length > 0 ? running : [before.registry]).some(
      ({ custom, gives }) => (custom.has(name) || after.registry.custom.has(name)) && gives(name) !== tools,
    );
  });
}

/** When the plugin does its part, or what stands in its way. */
function pluginTiming(snapshot: HomeSnapshot, { before, after, pluginFiles }: Plan, awaiting: string[]): Message[] {
  if (pluginFiles === 'remove') return [say('timing.unload')];
  if (!after.pluginActive) return [];
  const { surfaces } = after;
  const denying = distinctColumns(before, after).filter(
    (surface) => before.on(surface).denied !== after.on(surface).denied,
  );
  const concerned = pluginFiles ? surfaces : [...denying, ...awaiting];
  const gaps = gapsAmong(snapshot, after, concerned)
    .filter(({ gap }) => !isMendedByInstalling(gap))
    .map(({ gap }) => gapMessage(snapshot, gap));
  if (pluginFiles)
    return [say('timing.load', { gateway: String(snapshot.facts.gateway.running && gaps.length === 0) }), ...gaps];
  const live = denying.map((surface) => enforcementOn(snapshot, after, surface)).filter(({ gap }) => !gap);
  const isSure = live.every(({ seen }) => seen);
  return [...gaps, ...(live.length > 0 ? [say(isSure ? 'timing.denials' : 'timing.denials-unseen')] : [])];
}

/** When each part of a plan takes effect in a Hermes that is running. */
export function timingOf(snapshot: HomeSnapshot, plan: Plan): Message[] {
  const { before, after, pluginFiles } = plan;
  const reselected = after.surfaces.filter((surface) => {
    const [was, is] = [before.on(surface), after.on(surface)];
    return was.selected !== is.selected || was.hidden !== is.hidden;
  });
  const awaiting = reselected.filter((surface) => awaitsToolsets(snapshot, plan, surface));
  const prompt = reselected.filter((surface) => !awaiting.includes(surface));
  const momentOf = (surface: string) => after.column(surface).applies;
  const at = (moment: Column['applies']) => prompt.filter((surface) => momentOf(surface) === moment);
  // The many chat platforms come last, so that a change to nearly all can call them "the other platforms".
  const moments = [...new Set(prompt.map(momentOf))].toSorted((a, b) => Number(a === CHATS) - Number(b === CHATS));
  const areTheRest = moments.length > 1 && exceptionsAmong(prompt, after.surfaces) !== undefined;
  const byPlatform = moments.map((moment) =>
    say(`timing.${moment}`, {
      platforms: moment === CHATS && areTheRest ? say('list.other-platforms') : placeLabels(after, at(moment)),
    }),
  );
  const editsToolsets = differ(before, after, PATHS.customToolsets) && !pluginFiles;
  const isInstalled = pluginFiles === 'install' && snapshot.place.home !== undefined;
  return [
    ...pluginTiming(snapshot, plan, awaiting),
    ...(awaiting.length > 0 ? [say('timing.after-restart', { platforms: placeLabels(after, awaiting) })] : []),
    ...(editsToolsets && awaiting.length === 0 ? [say('timing.bundles')] : []),
    ...(differ(before, after, PATHS.servers) ? [say('timing.servers')] : byPlatform),
    ...(isInstalled && !plan.pluginNeed ? [say('panel.switch-on')] : []),
  ];
}
