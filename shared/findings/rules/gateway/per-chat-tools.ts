// Tool settings inside the entry of one chat, topic or route to a profile, where Hermes reads none.
import { isList, isMapping, isTruthy, type Path, type Value } from '../../../config/data';
import { configSetting } from '../../../gates/settings';
import type { HomeSnapshot } from '../../../home/snapshot';
import { say } from '../../../messages';
import { polarityOf } from '../../loose';
import { blocksOf, configuredPlatforms, keysBelow, type Fault } from './fault';

const isAboutTools = (key: string, value: Value): boolean =>
  (polarityOf(key, false) !== undefined || key === 'platform_toolsets') && (isTruthy(value) || isList(value));

/** The first key about tools in the items of a list, such as Telegram's `group_topics`. */
function toolKeyInside(value: Value): string | undefined {
  const entries = isMapping(value) ? [...value] : isList(value) ? value.map((item) => ['', item] as const) : [];
  return entries.map(([key, item]) => (isAboutTools(key, item) ? key : toolKeyInside(item))).find(Boolean);
}

export function* perChatTools(snapshot: HomeSnapshot): Iterable<Fault> {
  const { data } = snapshot.saved;
  const faultAt = (path: Path, key: string, platform: string): Fault[] => {
    const setting = configSetting(snapshot, path);
    const message = say('finding.dead-key.per-chat', { setting: key, platform });
    // The same key in many chats is one mistake.
    return setting
      ? [{ code: 'dead-key', setting: { ...setting, path: undefined, name: `${platform} ${key}` }, message }]
      : [];
  };
  // The keys of a webhook route, and those directly in a platform's block, have rules of their own.
  for (const platform of configuredPlatforms(snapshot).filter((each) => each !== 'webhook')) {
    for (const block of blocksOf(platform)) {
      for (const { path, key, value } of keysBelow(data, block)) {
        const depth = path.length - block.length - (path[block.length] === 'extra' ? 1 : 0);
        const found = isAboutTools(key, value) ? depth > 1 && key : isList(value) && toolKeyInside(value);
        if (found) yield* faultAt(path, found, platform);
      }
    }
  }
  for (const path of [['profile_routes'], ['gateway', 'profile_routes']]) {
    const key = toolKeyInside(configSetting(snapshot, path)?.value ?? null);
    if (key) yield* faultAt(path, key, 'telegram');
  }
}
