import type { Situation } from '../board/situation';
import type { Standing } from '../contract/hermes';
import { say } from '../messages';

function stateOf({ reading: { asked, choice }, answered }: Situation): Standing['state'] {
  if (!asked || choice.pickedBy === 'file' || choice.pickedBy === 'user') return 'unasked';
  if (!answered) return 'outdated';
  return asked.differences.length > 0 ? 'differs' : 'confirmed';
}

/** How far the installed Hermes vouches for what the board shows. */
export function standingOf(situation: Situation): Standing {
  const { asked, choice, home } = situation.reading;
  const state = stateOf(situation);
  const installed = choice.pickedBy === 'installation' ? home.installation?.version : undefined;
  const version = installed ?? choice.catalog.hermesVersion;
  const { differences = [], unloaded = [] } = (situation.answered && asked) || {};
  const count = differences.reduce(
    (sum, { surfaces, more, fewer }) => sum + surfaces.length * (more.length + fewer.length),
    0,
  );
  return { state, version, label: say(`hermes.label.${state}`, { version, count }), differences, unloaded };
}
