import { getIn, isList, isMapping, mappingAt, type Path } from '../config/data';
import { looseNames, switchIn } from '../config/loose-values';
import { LIST_SETTINGS, PATHS } from '../config/paths';
import type { Intent } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { refuse, type Refused } from './refusal';
import { pathsUnder } from './write';

/** Lists that are written as something else. Hermes ignores them, but they hold what their author meant. */

function unreadLists(config: ResolvedConfig): Path[] {
  const { data } = config.state;
  const below = (path: Path): Path[] => pathsUnder(data, path);
  const isRead = ([section, key = '']: Path): boolean => section === PATHS.lists[0] && config.listOf(key) !== undefined;
  const ofPlatforms = LIST_SETTINGS.flatMap(below).filter((path) => {
    const value = getIn(data, path) ?? null;
    return value !== null && !isList(value) && !isRead(path);
  });
  // Here a text counts as one item, and stays in the list.
  const others = [PATHS.disabled, ...below(PATHS.servers).flatMap((server) => below([...server, 'tools']))];
  return [...ofPlatforms, ...others.filter((path) => mappingAt(data, path).size > 0)];
}

/** Refuses an intent that wrote a list over one of them. For a text, it offers to make the list from it first. */
export function refuseOverwriting(before: ResolvedConfig, after: ResolvedConfig, intent: Intent): Refused | undefined {
  const overwritten = unreadLists(before).filter((path) => isList(getIn(after.state.data, path)));
  const [first] = overwritten;
  if (!first) return undefined;
  const edits = overwritten.flatMap((path) => {
    const value = getIn(before.state.data, path);
    return isMapping(value) || switchIn(value) !== undefined ? [] : { path: [...path], value: looseNames(value) };
  });
  const instead = { label: say('fix.make-list-first'), intents: [{ kind: 'edit' as const, edits }, intent] };
  const message = say('fix.list-first', { setting: first.join('.') });
  return refuse('misshapen', message, edits.length === overwritten.length ? instead : undefined);
}
