import {
  changedPaths,
  EMPTY,
  getIn,
  isList,
  sameValue,
  setIn,
  type Mapping,
  type Path,
  type Value,
} from '../../config/data';
import type { DuplicateKey } from '../../config/document';
import { isToolSetting, PATHS, startsWith } from '../../config/paths';
import type { Intent } from '../../contract/intents';
import { say } from '../../messages';
import { editsBetween, type Edit } from '../../plan/edits';
import { fixOf } from '../fixes';
import { dotted, type RawFinding, type Subject } from '../subject';

/** No fix merges more lost settings than this, since the work grows with the square of their number. */
const MOST_LOST = 200;

/**
 * The tool settings that only the ignored copies of a repeated key have. Where several copies have
 * `agent.disabled_toolsets`, its names are joined. For any other list the last copy counts.
 */
function lostSettings(data: Mapping, path: Path, copies: readonly Value[]): Edit[] {
  let [lost, count] = [EMPTY, 0];
  for (const copy of copies) {
    for (const leaf of changedPaths(undefined, copy, path).filter(isToolSetting)) {
      const [kept, value] = [getIn(lost, leaf) ?? getIn(data, leaf), getIn(copy, leaf.slice(path.length))];
      const isOfLostServer = startsWith(leaf, PATHS.servers) && getIn(data, leaf.slice(0, 2)) === undefined;
      if (kept === undefined && !isOfLostServer) {
        lost = setIn(lost, leaf, value);
        if (++count > MOST_LOST) return editsBetween(EMPTY, lost);
      } else if (
        sameValue(leaf, PATHS.disabled) &&
        isList(kept) &&
        isList(value) &&
        value.some((name) => !kept.includes(name))
      ) {
        lost = setIn(lost, leaf, [...new Set([...kept, ...value])]);
      }
    }
  }
  return editsBetween(EMPTY, lost);
}

function spotOf({ config }: Subject, { path, lines, ignored }: DuplicateKey): RawFinding {
  const edits = lostSettings(config.state.data, path, ignored);
  const holdsServers = startsWith(path, PATHS.servers) && path.length <= 2;
  const place = { at: [], item: String(lines), line: lines[0] };
  const values = { first: String(lines[0]), last: String(lines.at(-1)) };
  if (!isToolSetting(path) && edits.length === 0 && !holdsServers) {
    // The message does not name this key, since outside the tool settings a key may itself be a secret.
    return { ...place, code: 'repeated-key', severity: 'note', message: say('finding.repeated-key', values) };
  }
  const cause = say(path.length === 1 && holdsServers ? 'finding.duplicate-key.servers' : 'finding.duplicate-key', {
    ...values,
    setting: dotted(path),
  });
  const settings = edits.slice(0, 3).map((edit) => say('name', { name: dotted(edit.path) }));
  const intent: Intent = { kind: 'edit', edits, dropDuplicates: isToolSetting(path) ? [[...path]] : undefined };
  const label = say(edits.length > 0 ? 'fix.merge' : 'fix.keep-last');
  const isAccepted = (): boolean => edits.length === 0 || fixOf(label, config, config, intent) !== undefined;
  return {
    ...place,
    code: 'duplicate-key',
    places: startsWith(path, PATHS.lists) && path.length > 1 ? path.slice(1, 2) : undefined,
    severity: 'warning',
    message: edits.length > 0 ? say('finding.duplicate-key.lost', { cause, settings }) : cause,
    fix: () => (!holdsServers && edits.length <= MOST_LOST && isAccepted() ? { label, intents: [intent] } : undefined),
  };
}

export function duplicateKeys(subject: Subject): RawFinding[] {
  const { snapshot, config, dropped } = subject;
  return snapshot.document.duplicates
    .filter(({ path }) => getIn(config.state.data, path) !== undefined && !dropped.some((one) => sameValue(one, path)))
    .map((duplicate) => spotOf(subject, duplicate));
}
