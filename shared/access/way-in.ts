import { nameLabels } from '../catalog/labels';
import { SHELL_TOOL } from '../catalog/names';
import type { Power, WayInView } from '../contract/access';
import { isRead } from '../gates/gateways';
import { titleOf } from '../gates/way';
import { enforcementOn } from '../home/enforcement';
import { say } from '../messages';
import { closingOf } from '../powers/closing';
import { commandGap, isForStrangers, type Exposure, type Scene } from '../powers/exposures';
import { overlaps } from '../resolve/tool-set';
import { gapMessage, isMendedByInstalling } from '../views/gaps';
import { entryOf, pathViewOf } from './audit';
import { howToAdmit } from './who';

function remedyFor(scene: Scene, exposure: Exposure, power: Power): Pick<WayInView, 'close' | 'advice'> {
  const { way, standing, paths } = exposure;
  const { profile, via } = way;
  if (!profile.isOpen)
    return { advice: { message: say('close.elsewhere', { profile: profile.name }), profile: profile.name } };
  const intents = closingOf(scene, exposure, [power]);
  if (!intents || !standing) return { advice: { message: say('close.impossible') } };

  const close = intents.length > 0 ? { label: say(`close.${power}`), intents } : undefined;
  const needsBot = via !== profile && paths.some((path) => path.power === power && path.command);
  const gapAtBot = needsBot ? commandGap(scene, way) : undefined;
  if (gapAtBot && isRead(via) && isMendedByInstalling(gapAtBot))
    return { close, advice: { message: say('close.bot', { profile: via.name }), profile: via.name } };
  const gap = gapAtBot ?? enforcementOn(standing.snapshot, standing.config, way.platform, 'lock').gap;
  return {
    close,
    advice:
      gap && !close
        ? { message: gapMessage(gapAtBot && isRead(via) ? via.snapshot : standing.snapshot, gap) }
        : undefined,
  };
}

export function wayInView(scene: Scene, exposure: Exposure, power?: Power): WayInView {
  const { way, standing } = exposure;
  const entry = entryOf(exposure, scene.profiles.length > 1);
  const howToChange = way.caller && howToAdmit(way.platform);
  const view = { entry, title: titleOf(way), steps: way.steps, also: [], howToChange };
  if (!power) return { ...view, intro: say(`audience.${way.who}.meaning`) };

  const title = say('pane.title', { power: say(`power.${power}`), title: view.title });
  const path = pathViewOf(exposure, power);
  if (!path || !standing) {
    const unsure = entry.unknown.length > 0 && say('pane.unsure', { toolsets: nameLabels(entry.unknown) });
    const none = standing
      ? unsure || say('pane.none')
      : say(way.who === 'nobody' ? 'audience.nobody.meaning' : 'pane.unread');
    const remedy = unsure && isForStrangers(way) && remedyFor(scene, exposure, power);
    return { ...view, title, intro: none, ...(standing && { steps: [], howToChange: undefined }), ...remedy };
  }
  const isRoundAbout = power === 'shell' && !overlaps(standing.tools, standing.config.inventory.setOf([SHELL_TOOL]));
  return {
    ...view,
    title,
    intro: isRoundAbout ? say('pane.although') : undefined,
    steps: [...way.steps.filter(({ status }) => status !== 'fail'), ...path.steps],
    also: path.also,
    ...remedyFor(scene, exposure, power),
  };
}
