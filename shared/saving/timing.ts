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
import { limitChangesOn } from '../views/limit-changes';
import { placeLabels } from '../views/places';

const CHATS = 'next-message';

/**
 * Whether a column lists a custom toolset that the running Hermes does not know, or knows with other tools, so that it
 * needs a restart.
 */
function awaitsToolsets(snapshot: HomeSnapshot, { before, after }: Plan, column: string): boolean {
  const running = runningRegistries(snapshot, column);
  const isLoaded = !enforcementOn(snapshot, after, column, 'customToolsets').gap;
  return [...after.on(column).names.keys()].some((name) => {
    const tools = after.registry.gives(name);
    if (!isLoaded) return after.registry.custom.has(name) && tools !== NONE;
    return (running.length > 0 ? running : [before.registry]).some(
      ({ custom, gives }) => (custom.has(name) || after.registry.custom.has(name)) && gives(name) !== tools,
    );
  });
}

/** When the plugin starts to enforce a plan, or what stops it. */
function pluginTiming(snapshot: HomeSnapshot, { before, after, pluginFiles }: Plan, awaiting: string[]): Message[] {
  if (pluginFiles === 'remove') return [say('timing.unload')];
  if (!after.pluginActive) return [];
  const { platforms } = after;
  const denying = distinctColumns(before, after).filter(
    (column) =>
      before.on(column).denied !== after.on(column).denied || limitChangesOn(before, after, column).length > 0,
  );
  const concerned = pluginFiles ? platforms : [...denying, ...awaiting];
  const gaps = gapsAmong(snapshot, after, concerned)
    .filter(({ gap }) => !isMendedByInstalling(gap))
    .map(({ gap }) => gapMessage(snapshot, gap));
  if (pluginFiles)
    return [say('timing.load', { gateway: String(snapshot.facts.gateway.running && gaps.length === 0) }), ...gaps];
  const live = denying.map((column) => enforcementOn(snapshot, after, column)).filter(({ gap }) => !gap);
  const isSure = live.every(({ isHermesRunning }) => isHermesRunning);
  return [...gaps, ...(live.length > 0 ? [say(isSure ? 'timing.denials' : 'timing.denials-unseen')] : [])];
}

/** When each change of a plan takes effect in a Hermes that is running. */
export function timingOf(snapshot: HomeSnapshot, plan: Plan): Message[] {
  const { before, after, pluginFiles } = plan;
  const reselected = after.platforms.filter((column) => {
    const [was, is] = [before.on(column), after.on(column)];
    return was.selected !== is.selected || was.hidden !== is.hidden;
  });
  const awaiting = reselected.filter((column) => awaitsToolsets(snapshot, plan, column));
  const prompt = reselected.filter((column) => !awaiting.includes(column));
  const momentOf = (column: string) => after.column(column).applies;
  const at = (moment: Column['applies']) => prompt.filter((column) => momentOf(column) === moment);
  // The many chat platforms come last, so that a change to nearly all can call them "the other platforms".
  const moments = [...new Set(prompt.map(momentOf))].toSorted((a, b) => Number(a === CHATS) - Number(b === CHATS));
  const areTheRest = moments.length > 1 && exceptionsAmong(prompt, after.platforms) !== undefined;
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
