import { nameLabels } from '../catalog/labels';
import type { Note } from '../contract/views';
import { keyOf, titleOf } from '../gates/way';
import type { Profile } from '../home/profiles';
import { say, type Message } from '../messages';
import type { Plan } from '../plan/plan';
import { deedsOf } from '../powers/deeds';
import { exposureOf, exposuresIn, isForStrangers, otherWorkers } from '../powers/exposures';
import { leadingToOpen } from '../powers/ways';

const MOST_TITLES = 4;

/** The powers that a plan gives to people whom the owner did not pick. */
export function powerNotes(profiles: readonly Profile[], { before, after }: Plan): Note[] {
  const was = { profiles, drafted: before };
  const workers = otherWorkers(was);
  const now = { profiles, drafted: after };
  // A kanban task or a job can be handed to the open profile from any other, and then has the powers of its workers.
  const workersGain = [...otherWorkers(now).keys()].some((power) => !workers.has(power));
  const admitting = workersGain ? profiles : leadingToOpen(profiles);
  const groups = new Map<string, { who: string; deeds: Message[]; titles: Message[] }>();
  const earlier = new Map(exposuresIn(was, isForStrangers, admitting).map((each) => [keyOf(each.way), each]));
  for (const { way, paths, powers, unjudged } of exposuresIn(now, isForStrangers, admitting)) {
    // Adding or removing a part regroups the senders into other ways in. A way with no earlier twin is worked out on
    // the old config.
    const had = earlier.get(keyOf(way)) ?? exposureOf(was, way, workers);
    const gained = powers.filter((power) => !had.powers.includes(power));
    const added = unjudged.filter((name) => !had.unjudged.includes(name));
    const deeds = [
      ...deedsOf(paths, gained),
      ...(added.length > 0 ? [say('deed.unjudged', { toolsets: nameLabels(added) })] : []),
    ];
    if (deeds.length === 0) continue;
    const id = JSON.stringify([way.who, deeds]);
    groups.set(id, { who: way.who, deeds, titles: [...(groups.get(id)?.titles ?? []), titleOf(way)] });
  }
  return [...groups.values()].map(({ who, deeds, titles }) => {
    const rest = titles.length - MOST_TITLES;
    const named = rest > 1 ? [...titles.slice(0, MOST_TITLES), say('list.more', { count: rest })] : titles;
    return { tone: 'warning', message: say('review.power', { who, deeds, titles: named }) };
  });
}
