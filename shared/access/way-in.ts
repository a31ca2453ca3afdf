// The pane beside the Access table.
import { nameLabels } from '../catalog/labels';
import { SHELL_TOOL } from '../catalog/names';
import type { Power, WayInView } from '../contract/access';
import { howToAdmit } from '../gates/advice';
import { titleOf } from '../gates/way';
import { say, type Message } from '../messages';
import { isForStrangers, type Exposure } from '../powers/exposures';
import type { DraftedProfiles } from '../powers/drafted-profiles';
import { NONE, overlaps, unionOf } from '../resolve/tool-set';
import { entryOf, pathViewOf } from './audit';
import { foldersBehind } from './cells';
import { namesOf } from './path-views';
import { remedyFor } from './remedy';

function whyNoPath({ way, callerTools, unjudged, approvalPaths }: Exposure, power: Power): Message {
  if (!callerTools) return say(way.who === 'nobody' ? 'audience.nobody.meaning' : 'pane.unread');
  if (unjudged.length > 0) return say('pane.unsure', { toolsets: nameLabels(unjudged) });
  const needingApproval = unionOf(approvalPaths, (path) => (path.power === power ? path.tools : NONE));
  if (needingApproval !== NONE) return say('pane.asks', { tools: namesOf(callerTools, needingApproval) });
  const folders = foldersBehind(callerTools, power);
  return folders.length > 0 ? say('pane.folders', { folders: nameLabels(folders) }) : say('pane.none');
}

function explained(draftedProfiles: DraftedProfiles, exposure: Exposure, power?: Power): WayInView {
  const { way, callerTools, powers, unjudged } = exposure;
  const entry = entryOf(exposure, draftedProfiles.profiles.length > 1);
  const howToChange = way.caller && howToAdmit(way.platform);
  const view = { entry, title: titleOf(way), steps: way.steps, isPath: false, also: [], advice: [], howToChange };
  if (!power) {
    const remedy = callerTools && powers.length + unjudged.length > 0 && remedyFor(draftedProfiles, exposure);
    return { ...view, intro: say(`audience.${way.who}.meaning`), ...remedy };
  }

  const title = say('pane.title', { power: say(`power.${power}`), title: view.title });
  const path = pathViewOf(exposure, power);
  if (!path || !callerTools) {
    const remedy = unjudged.length > 0 && isForStrangers(way) && remedyFor(draftedProfiles, exposure, power);
    const noSteps = callerTools && { steps: [], howToChange: undefined };
    return { ...view, title, intro: whyNoPath(exposure, power), ...noSteps, ...remedy };
  }
  const isRoundAbout =
    power === 'shell' && !way.bypass && !overlaps(callerTools.tools, callerTools.config.inventory.setOf([SHELL_TOOL]));
  return {
    ...view,
    title,
    intro: isRoundAbout ? say('pane.although') : undefined,
    steps: [...way.steps.filter(({ status }) => status !== 'fail'), ...path.steps],
    isPath: true,
    also: path.also,
    ...remedyFor(draftedProfiles, exposure, power),
  };
}

/** Explains one power of a way in, or without a `power` who gets in. */
export function wayInView(draftedProfiles: DraftedProfiles, exposure: Exposure, power?: Power): WayInView {
  const view = explained(draftedProfiles, exposure, power);
  const notes = (power ?? 'memory') === 'memory' ? view.entry.notes : [];
  return { ...view, advice: [...view.advice, ...notes.map((message) => ({ message }))] };
}
