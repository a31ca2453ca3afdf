import { nameLabels } from '../../catalog/labels';
import { SHELL_TOOL } from '../../catalog/names';
import { listPath } from '../../config/paths';
import { POWERS } from '../../contract/access';
import type { Intent } from '../../contract/intents';
import { keyOf, titleOf, type WayIn } from '../../gates/way';
import { say, sentences } from '../../messages';
import { closing, closingOf } from '../../powers/closing';
import { deedsOf } from '../../powers/deeds';
import { exposuresIn, otherWorkers, type Exposure, type Scene } from '../../powers/exposures';
import { pathsOf } from '../../powers/paths';
import { standingOf } from '../../powers/standing';
import type { ResolvedConfig } from '../../resolve/installation';
import { unionOf } from '../../resolve/tool-set';
import { placeLabels } from '../../views/places';
import { fixOf } from '../fixes';
import { labelsOf } from '../names';
import { keysOfInterest, type Rule, type Spot, type Subject } from '../subject';

/** What others can do through this profile's bots, and through the chats that it serves. */

function openToAnyone(scene: Scene, { config, snapshot }: Subject, exposure: Exposure): Spot {
  const { way, paths, powers, unjudged } = exposure;
  const { who, profile, steps, platform } = way;
  const { file, line } = steps.find((each) => each.status !== 'fail' && each.file) ?? {};
  const title = titleOf(way);
  const message =
    powers.length > 0
      ? say('finding.open-to-anyone', { who, title, deeds: deedsOf(paths, powers) })
      : say('headline.unsure', { title, toolsets: nameLabels(unjudged) });
  return {
    code: 'open-to-anyone',
    severity: who === 'anyone' ? 'warning' : 'note',
    at: listPath(platform),
    item: keyOf(way),
    places: [platform],
    line,
    file: file === snapshot.place.configPath ? undefined : file,
    message: sentences(message, profile.isOpen ? undefined : say('close.elsewhere', { profile: profile.name })),
    fix() {
      const intents = profile.isOpen ? closingOf(scene, exposure, POWERS) : undefined;
      return intents && fixOf(say('close.all'), config, config, ...intents);
    },
  };
}

function* exposedShells(
  scene: Scene,
  subject: Subject,
  exposures: readonly Exposure[],
  told: readonly string[],
): Iterable<Spot> {
  const { snapshot, config, inUse } = subject;
  const workers = otherWorkers(scene);
  const exposed = keysOfInterest(subject)
    .filter((key) => config.column(key).writers !== 'user' && !told.includes(key))
    .map((key) => {
      const callers = exposures.flatMap(
        ({ way, standing }) => (way.column === key && way.profile.isOpen && standing) || [],
      );
      const standing = standingOf(snapshot, config, config.on(key), (name) =>
        callers.some((each) => each.mayRun(name)),
      );
      return { key, standing, paths: pathsOf(standing, workers).filter(({ power }) => power === 'shell') };
    })
    .filter(({ paths }) => paths.length > 0);
  // Hermes' setup lists many platforms that are never used, so those share one note.
  const groups = [
    ...exposed.filter(({ key }) => inUse.includes(key)).map((one) => [one]),
    exposed.filter(({ key }) => !inUse.includes(key)),
  ];
  for (const group of groups) {
    if (!group[0]) continue;
    const keys = group.map(({ key }) => key);
    const paths = group.flatMap((each) => each.paths);
    const commands = new Set(paths.flatMap(({ command }) => (command ? `/${command}` : [])));
    const tools = [
      ...labelsOf(
        config,
        unionOf(paths, (path) => path.tools),
      ),
      ...[...commands].map((name) => say('name', { name })),
    ];
    if (tools.length === 0) continue;
    yield {
      code: 'shell-exposed',
      severity: 'note',
      at: listPath(group[0].key),
      item: SHELL_TOOL,
      places: keys,
      message: say('finding.shell-exposed', { platforms: placeLabels(config, keys), tools }),
      fix() {
        const each = group.map(({ key, standing }) =>
          closing(standing, ['shell'], { column: key, resolve: (next: ResolvedConfig) => next.on(key), workers }),
        );
        const intents = each.flatMap((some): Intent[] => some ?? []);
        return each.includes(undefined) ? undefined : fixOf(say('close.shell'), config, config, ...intents);
      },
    };
  }
}

const isOpen = ({ who }: WayIn): boolean => who === 'anyone' || who === 'unknown';

export const powerRules: Rule = function* (subject) {
  const scene = { profiles: subject.profiles, drafted: subject.config };
  const exposures = exposuresIn(scene, (way) =>
    isOpen(way)
      ? way.kind !== 'unreadable' && (way.profile.isOpen || way.via.isOpen)
      : way.profile.isOpen && way.caller !== undefined && way.column === way.platform,
  );
  const open = exposures.filter(({ way, powers, unjudged }) => isOpen(way) && powers.length + unjudged.length > 0);
  yield* open.map((exposure) => openToAnyone(scene, subject, exposure));
  const told = open.flatMap(({ way, powers }) => (way.profile.isOpen && powers.includes('shell') ? way.column : []));
  yield* exposedShells(scene, subject, exposures, told);
};
