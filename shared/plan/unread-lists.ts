import { getIn, isList, isMapping, mappingAt, type Path } from '../config/data';
import { looseNames, switchIn } from '../config/loose-values';
import { LIST_SETTINGS, PATHS } from '../config/paths';
import type { Intent } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { refuse, type Refused } from './refusal';
import { pathsUnder } from './write';

/**
 * Lists that the user wrote as a text or a mapping. Hermes ignores them, but overwriting one would lose what it says.
 */

function unreadLists(config: ResolvedConfig): Path[] {
  const { data } = config.state;
  const below = (path: Path): Path[] => pathsUnder(data, path);
  const isRead = ([section, key = '']: Path): boolean => section === PATHS.lists[0] && config.listOf(key) !== undefined;
  const ofPlatforms = LIST_SETTINGS.flatMap(below).filter((path) => {
    const value = getIn(data, path) ?? null;
    return value !== null && !isList(value) && !isRead(path);
  });
  // In these settings a text counts as a list of one item, which an edit keeps, so only a mapping is at risk.
  const others = [PATHS.disabled, ...below(PATHS.servers).flatMap((server) => below([...server, 'tools']))];
  return [...ofPlatforms, ...others.filter((path) => mappingAt(data, path).size > 0)];
}

/**
 * Refuses an intent that would overwrite such a list. If it is a text, the refusal offers to make a real list of it
 * first.
 */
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
