import type { Standing } from '../contract/hermes';
import { say } from '../messages';
import type { HomeSnapshot } from './snapshot';

function stateOf({ asked, choice, answered }: HomeSnapshot): Standing['state'] {
  if (!asked || choice.pickedBy === 'file' || choice.pickedBy === 'user') return 'unasked';
  if (!answered) return 'outdated';
  return asked.differences.length > 0 ? 'differs' : 'confirmed';
}

/** How far the installed Hermes vouches for what the board shows. */
export function standingOf(snapshot: HomeSnapshot): Standing {
  const { asked, choice, facts } = snapshot;
  const state = stateOf(snapshot);
  const installed = choice.pickedBy === 'installation' ? facts.installation?.version : undefined;
  const version = installed ?? choice.catalog.hermesVersion;
  const { differences = [], unloaded = [] } = (snapshot.answered && asked) || {};
  const count = differences.reduce(
    (sum, { surfaces, more, fewer }) => sum + surfaces.length * (more.length + fewer.length),
    0,
  );
  return { state, version, label: say(`hermes.label.${state}`, { version, count }), differences, unloaded };
}
