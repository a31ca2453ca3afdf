import type { AccessApi, Sender, WhoAnswer } from '../contract/access';
import { admissionOf, type Admission } from '../gates/admission';
import { prefixOf } from '../gates/settings';
import { SERVICE_WAYS } from '../gates/service-ways';
import { step, yes } from '../gates/verdict';
import { columnIn } from '../gates/way';
import type { Home } from '../home/home';
import type { Profile } from '../home/profiles';
import { offeredBy, type HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { NONE, overlaps } from '../resolve/tool-set';

function toolsOn(snapshot: HomeSnapshot, column: string): Pick<WhoAnswer, 'offered' | 'unknown'> {
  const { inventory } = snapshot.saved;
  const offered = offeredBy(snapshot, snapshot.saved.on(column));
  return {
    offered: inventory
      .toolsIn(offered)
      .flatMap(({ name, evidence }) => (evidence === 'listed' ? name : []))
      .toSorted(),
    unknown: [...inventory.rows.values()].flatMap(({ name, standIn }) =>
      standIn !== NONE && overlaps(standIn, offered) ? name : [],
    ),
  };
}

function localAdmission(profiles: readonly Profile[], platform: string): Admission | undefined {
  const profile = profiles.find(({ isOpen }) => isOpen);
  const columns = profile?.snapshot.kind === 'ready' ? profile.snapshot.saved.columns : [];
  const isLocal = columns.some(({ key, writers }) => key === platform && writers === 'user');
  return isLocal ? { ...yes(say('way.local')), profile } : undefined;
}

function whoAnswer(profiles: readonly Profile[], sender: Sender): WhoAnswer {
  const { platform } = sender;
  const local = localAdmission(profiles, platform);
  const { passes, profile, steps } = local ?? admissionOf(profiles, sender);
  const column = profile ? columnIn(profile, platform, `chat/${sender.chat}`) : platform;
  const serving = passes === false ? undefined : profile?.snapshot;
  const broken =
    serving?.kind === 'broken' &&
    step('unknown', say('gate.broken', { problem: serving.problem.message }), {
      file: serving.place.configPath,
      line: serving.problem.line,
    });
  const hasLists = profile && !local && !SERVICE_WAYS.has(platform);
  return {
    admitted: passes,
    profile: profile?.name ?? null,
    column,
    ...(serving?.kind === 'ready' ? toolsOn(serving, column) : { offered: [], unknown: [] }),
    steps: broken && passes ? [...steps, broken] : steps,
    howToChange: hasLists ? say('who.change', { name: `${prefixOf(platform)}_ALLOWED_USERS` }) : undefined,
  };
}

export const accessService = (home: Home): AccessApi => ({
  who: async (sender) => whoAnswer(await home.profiles(), sender),
});
