import { closestName } from '../../catalog/closest';
import { labelOfKey } from '../../catalog/labels';
import { tellsPeopleApart } from '../../catalog/parts';
import { getIn } from '../../config/data';
import { limitSettingsOf } from '../../config/limit-kinds';
import { peopleOn, type PeopleList } from '../../config/people';
import { isOwner } from '../../config/settings';
import { say, sentences } from '../../messages';
import { write, writeNames } from '../../plan/write';
import type { ResolvedConfig } from '../../resolve/installation';
import { fixOf } from '../fixes';
import { moved } from '../moving';
import type { Rule, RawFinding, Subject } from '../subject';

/** Finds mistakes in lists of people: someone who is in two places, and limits for a list that does not exist. */

function* mistakesIn(config: ResolvedConfig, platform: string, lists: readonly PeopleList[]): Iterable<RawFinding> {
  const firstListOf = new Map<string, string>();
  for (const { name, path, ids } of lists) {
    for (const id of ids) {
      const place = { severity: 'warning', at: path, item: id } as const;
      const rest = () =>
        writeNames(
          config,
          path,
          ids.filter((other) => other !== id),
        );
      const fix = () => fixOf(say('fix.remove', { name: id }), config, rest());
      const first = firstListOf.get(id) ?? name;
      firstListOf.set(id, first);
      if (isOwner(config.data, platform, id))
        yield { ...place, code: 'person-twice', message: say('people.also-owner', { id, name }), fix };
      else if (first !== name)
        yield { ...place, code: 'person-twice', message: say('people.twice', { id, name, first }), fix };
    }
  }
}

function* members({ config }: Subject): Iterable<RawFinding> {
  for (const platform of config.platforms.filter(tellsPeopleApart))
    yield* mistakesIn(config, platform, peopleOn(config.data, platform));
}

/** Limits under the key of a list that `people` does not have. */
function* missingLists({ config }: Subject): Iterable<RawFinding> {
  for (const key of config.parts) {
    const { part, platform } = config.column(key);
    const lists = part?.kind === 'people' ? peopleOn(config.data, platform) : undefined;
    const paths = limitSettingsOf(key).filter((path) => getIn(config.data, path) !== undefined);
    const [at] = paths;
    if (!lists || !at || lists.some((list) => list.key === key)) continue;
    const name = part?.id ?? '';
    const guess = closestName(
      name,
      lists.map((list) => list.name),
    );
    const meant = lists.find((list) => list.name === guess);
    const mended = () =>
      paths.reduce(
        (next, path) => (meant ? moved(next, path, [...path.slice(0, -1), meant.key]) : write(next, path, undefined)),
        config,
      );
    yield {
      code: 'part-gone',
      severity: 'warning',
      at,
      message: sentences(
        say('people.no-list', { name, platform: labelOfKey(platform), key: platform }),
        meant && say('finding.did-you-mean', { meant: meant.name }),
      ),
      fix: () => fixOf(meant ? say('fix.write', { name: meant.key }) : say('part.clear'), config, mended()),
    };
  }
}

export const peopleRules: readonly Rule[] = [members, missingLists];
