// What others can do through this profile's bots, and through the chats that it serves.
import { nameLabels } from '../../catalog/labels';
import { SHELL_TOOL } from '../../catalog/names';
import { listPath } from '../../config/paths';
import { POWERS } from '../../contract/access';
import type { Intent } from '../../contract/intents';
import { openProfileIn } from '../../gates/gateways';
import { keyOf, titleOf, type WayIn } from '../../gates/way';
import { say, sentences } from '../../messages';
import { closingOf } from '../../powers/closing';
import { deedsOf } from '../../powers/deeds';
import { exposureOf, exposuresIn, isForOthers, otherWorkers, type Exposure } from '../../powers/exposures';
import { imaginedWays } from '../../powers/imagined';
import type { DraftedProfiles } from '../../powers/drafted-profiles';
import { leadingToOpen } from '../../powers/ways';
import { unionOf } from '../../resolve/tool-set';
import { placeLabels } from '../../views/places';
import { configWith, fixOf } from '../fixes';
import { labelsOf } from '../names';
import { keysOfInterest, type Rule, type RawFinding, type Subject } from '../subject';

function openToAnyone(
  draftedProfiles: DraftedProfiles,
  { config, snapshot }: Subject,
  { way, paths, powers, unjudged }: Exposure,
): RawFinding {
  const { who, profile, steps, platform } = way;
  const { file, line } = steps.find((each) => each.status !== 'fail' && each.file) ?? {};
  const deed = powers.length > 0 ? deedsOf(paths, powers) : say('deed.unjudged', { toolsets: nameLabels(unjudged) });
  return {
    code: 'open-to-anyone',
    severity: who === 'anyone' ? 'warning' : 'note',
    at: listPath(platform),
    item: keyOf(way),
    places: [platform],
    line,
    file: file === snapshot.place.configPath ? undefined : file,
    message: sentences(
      say('headline.open', { who, count: 0, title: titleOf(way), deed }),
      profile.isOpen ? undefined : say('close.elsewhere', { profile: profile.name }),
      paths.some(({ kind }) => kind === 'provider') ? say('close.provider') : undefined,
    ),
    fix() {
      const intents = closingOf(draftedProfiles, way, POWERS);
      return intents && fixOf(say('close.all'), config, config, ...intents);
    },
  };
}

/** The fix that closes the shell on these ways. Each is planned after the one before, since they may share a column. */
function closingShells(draftedProfiles: DraftedProfiles, { config }: Subject, ways: readonly WayIn[]) {
  const intents: Intent[] = [];
  let drafted = config;
  for (const way of ways) {
    const more = closingOf({ ...draftedProfiles, drafted }, way, ['shell']);
    const next = more && configWith(drafted, more);
    if (!more || !next) return undefined;
    intents.push(...more);
    drafted = next;
  }
  return fixOf(say('close.shell.fix'), config, config, ...intents);
}

function shellExposed(
  draftedProfiles: DraftedProfiles,
  subject: Subject,
  exposures: readonly Exposure[],
): RawFinding[] {
  const { config } = subject;
  const ways = exposures.map(({ way }) => way);
  const platforms = [...new Set(ways.map(({ platform }) => platform))];
  const paths = exposures.flatMap((each) => each.paths).filter(({ power }) => power === 'shell');
  const commands = new Set(paths.flatMap((path) => path.commands ?? []));
  const tools = [
    ...labelsOf(
      config,
      unionOf(paths, (path) => path.tools),
    ),
    ...[...commands].map((name) => say('name', { name: `/${name}` })),
  ];
  if (platforms[0] === undefined || tools.length === 0) return [];
  const columns = [...new Set(ways.map(({ column, platform, caller }) => (caller ? column : platform)))];
  return [
    {
      code: 'shell-exposed',
      severity: 'note',
      at: listPath(platforms[0]),
      item: SHELL_TOOL,
      places: platforms,
      message: say('finding.shell-exposed', { platforms: placeLabels(config, columns), tools }),
      fix: () => closingShells(draftedProfiles, subject, ways),
    },
  ];
}

const mayAdmitAnyone = ({ who }: WayIn): boolean => who === 'anyone' || who === 'unknown';
const hasShell = ({ powers }: Exposure): boolean => powers.includes('shell');

/**
 * Notes where people or keys that the user chose can run commands. A platform that admits nobody yet is judged by its
 * tools.
 */
function* exposedShells(
  draftedProfiles: DraftedProfiles,
  subject: Subject,
  exposures: readonly Exposure[],
): Iterable<RawFinding> {
  const { config, inUse } = subject;
  const profile = openProfileIn(draftedProfiles.profiles);
  if (!profile) return;
  const workers = otherWorkers(draftedProfiles);
  const shellsOn = (platform: string): Exposure[] => {
    const real = exposures.filter(({ way }) => way.profile.isOpen && way.platform === platform && way.who !== 'nobody');
    if (real.length > 0)
      return real.filter((each) => isForOthers(each.way) && !mayAdmitAnyone(each.way) && hasShell(each));
    return imaginedWays(draftedProfiles, profile, platform)
      .slice(0, 1)
      .map((way) =>
        exposureOf(draftedProfiles, { ...way, who: 'listed', chats: undefined, commands: { kind: 'none' } }, workers),
      )
      .filter(hasShell);
  };
  const platforms = keysOfInterest(subject).filter((key) => config.column(key).writers !== 'user');
  for (const platform of platforms.filter((key) => inUse.includes(key)))
    yield* shellExposed(draftedProfiles, subject, shellsOn(platform));
  // Hermes' setup lists many platforms that are never used, so those share one note.
  yield* shellExposed(draftedProfiles, subject, platforms.filter((key) => !inUse.includes(key)).flatMap(shellsOn));
}

export const powerRules: Rule = function* (subject) {
  const draftedProfiles = { profiles: subject.profiles, drafted: subject.config };
  const exposures = exposuresIn(
    draftedProfiles,
    (way) =>
      way.kind !== 'unreadable' &&
      way.who !== 'local' &&
      (way.profile.isOpen || (way.via.isOpen && mayAdmitAnyone(way))),
    leadingToOpen(subject.profiles),
  );
  const open = exposures.filter(
    ({ way, powers, unjudged }) => mayAdmitAnyone(way) && powers.length + unjudged.length > 0,
  );
  yield* open.map((exposure) => openToAnyone(draftedProfiles, subject, exposure));
  yield* exposedShells(draftedProfiles, subject, exposures);
};
