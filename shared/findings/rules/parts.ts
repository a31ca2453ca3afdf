import { closestName } from '../../catalog/closest';
import { labelOfKey } from '../../catalog/labels';
import { partKindsOf } from '../../catalog/parts';
import { getIn } from '../../config/data';
import { limitSettingsOf } from '../../config/limit-kinds';
import { ownersPath } from '../../config/paths';
import { ownersOf } from '../../config/settings';
import { isId } from '../../contract/ids';
import { knownChat } from '../../gates/admission';
import { gatewaysOf } from '../../gates/gateways';
import { say } from '../../messages';
import { write } from '../../plan/write';
import type { ResolvedConfig } from '../../resolve/installation';
import { fixOf } from '../fixes';
import { meantPlatform } from '../names';
import type { RawFinding, Subject } from '../subject';
import { wrongIds } from './wrong-ids';

/**
 * A part's key with its platform and its kind spelt right, as in `telegram/groups` for `telgram/group`. An id is never
 * guessed.
 */
export function meantPart(config: ResolvedConfig, key: string): string | undefined {
  const [first = '', word = '', ...id] = key.split('/');
  const platform = config.platforms.includes(first) ? first : meantPlatform(config, first);
  const kinds = platform === undefined ? [] : partKindsOf(platform);
  const kind = kinds.find((each) => each === word) ?? closestName(word, kinds);
  const keys = [
    [platform, kind, ...id],
    [platform, kinds.at(-1), word, ...id],
  ].map((words) => words.join('/'));
  return keys.find(config.isColumn);
}

/** Limits of a part that do not hold for whom they were meant. */
export function* strayParts(subject: Subject): Iterable<RawFinding> {
  yield* wrongIds(subject);
  const { config, snapshot, profiles } = subject;
  const bots = gatewaysOf(profiles).get(snapshot.place.profile ?? '')?.bots ?? [];
  /** Hermes lists a thread under its chat, and a route names a chat that it may not have listed yet. */
  function isKnownChat(platform: string, id: string): boolean {
    const ids = [id, id.replace(/:[^:]*$/u, '')];
    const isListed = profiles.some((profile) => ids.some((each) => knownChat(profile, platform, each)));
    const routes = bots[0]?.gateway.routes ?? [];
    return isListed || routes.some((route) => route.platform === platform && ids.includes(route.chat ?? ''));
  }
  for (const key of config.parts) {
    const { part, isUnlisted } = config.column(key);
    const paths = limitSettingsOf(key);
    const at = paths.find((path) => getIn(config.data, path) !== undefined);
    if (!part || !at) continue;
    const { kind, id = '' } = part;
    const platform = labelOfKey(part.platform);
    if (kind === 'others' && ownersOf(config.data, part.platform).length === 0) {
      const owners = ownersPath(part.platform);
      const message = say('finding.no-owners', { platform, key });
      yield { code: 'no-owners', severity: 'warning', at: getIn(config.data, owners) ? owners : at, message };
    }
    // A config outside a home has no jobs or chats beside it, so there is no telling whether the part exists.
    if (!isUnlisted || snapshot.place.home === undefined) continue;
    // Another profile may know the chat, and route it to this one.
    if (kind === 'chat' && (!isId(part.platform, 'chat', id) || isKnownChat(part.platform, id))) continue;
    const cleared = () => paths.reduce((next, path) => write(next, path, undefined), config);
    yield {
      code: 'part-gone',
      // Hermes lists a chat only once someone has written there, so its limits may yet be needed.
      severity: kind === 'chat' ? 'note' : 'warning',
      at,
      message: say('finding.part-gone', { kind, id, platform }),
      fix: () => (kind === 'chat' ? undefined : fixOf(say('part.remove'), config, cleared())),
    };
  }
}
