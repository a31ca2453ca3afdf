import { nameLabels } from '../catalog/labels';
import { NO_MCP } from '../catalog/names';
import type { Path } from '../config/data';
import { listPath, PATHS } from '../config/paths';
import { namesAt } from '../config/settings';
import type { Note } from '../contract/views';
import { say } from '../messages';
import { FILLERS } from '../plan/list-repair';
import type { Plan } from '../plan/plan';
import { covers, NONE } from '../resolve/tool-set';
import { quiet } from '../views/notes';

/** Explains the lines of a diff that the user did not ask for, which only keep Hermes from adding tools. */
export function extraLineNotes({ before, after, intents }: Plan): Note[] {
  // A restore only writes what the file held before, so it needs no explanation.
  if (intents.every((intent) => intent.kind === 'edit' && intent.restores !== undefined)) return [];

  const addedAt = (path: Path): string[] =>
    namesAt(after.data, path).filter((name) => !namesAt(before.data, path).includes(name));
  const addedUnder = (pathOf: (key: string) => Path): string[] => [
    ...new Set(after.listKeys.flatMap((key) => addedAt(pathOf(key)))),
  ];
  const explained = (id: 'filler' | 'no-mcp' | 'place' | 'known', names: readonly string[], setting = ''): Note[] =>
    quiet(names.length > 0, say(`review.line.${id}`, { names: nameLabels(names), count: names.length, setting }));
  const declinedIn = (section: Path): Note[] =>
    explained(
      'known',
      addedUnder((key) => [...section, key]),
      section.join('.'),
    );
  const isBlocked = (name: string): boolean =>
    after.registry.takes(name) !== NONE && covers(after.disabledTools, after.registry.takes(name));

  const listed = addedUnder(listPath);
  return [
    ...explained(
      'filler',
      listed.filter((name) => FILLERS.includes(name)),
    ),
    ...explained(
      'no-mcp',
      listed.filter((name) => name === NO_MCP),
    ),
    ...explained('place', listed.filter(isBlocked)),
    ...declinedIn(PATHS.knownBuiltin),
    ...declinedIn(PATHS.knownPlugin),
  ];
}
