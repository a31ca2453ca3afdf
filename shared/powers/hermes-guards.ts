// Hermes' own settings that shut a side door for everyone in a profile, owners included.
import { Facts } from '../capabilities/facts';
import { getIn, isTruthy, type Mapping } from '../config/data';
import { memoByIdentity } from '../memo';
import { attachmentFolders, workingFolder } from '../config/settings';
import type { HomeSnapshot } from '../home/snapshot';
import { NO, YES } from '../host/surroundings';
import { riskOf } from './folders';

/**
 * Whether `@file:` references are harmless. They reach the gateway's working folder, which is the user's whole home
 * unless `terminal.cwd` is set.
 */
export const confinesReferences = memoByIdentity((snapshot: HomeSnapshot): boolean => {
  const folder = workingFolder(snapshot.saved.data);
  return folder !== undefined && [undefined, 'working'].includes(riskOf(snapshot, folder));
});

/**
 * Whether Hermes can attach only harmless files. In strict mode it attaches only files from its caches and the folders
 * named for that, but also any recent file unless that is switched off.
 */
export const confinesAttachments = memoByIdentity((snapshot: HomeSnapshot): boolean => {
  const { data } = snapshot.saved;
  const facts = new Facts(data, snapshot.surroundings);
  const flag = (key: string, byVariable: boolean): boolean => {
    const value = facts.value(`gateway.${key}`) ?? null;
    return value === null ? byVariable : isTruthy(value);
  };
  const isStrict = flag('strict', YES.includes(facts.word('HERMES_MEDIA_DELIVERY_STRICT')));
  const trustsRecent =
    flag('trust_recent_files', !NO.includes(facts.word('HERMES_MEDIA_TRUST_RECENT_FILES'))) &&
    facts.value('gateway.trust_recent_files_seconds') !== 0;
  const opensMore =
    facts.isSet('HERMES_MEDIA_ALLOW_DIRS') || attachmentFolders(data).some((folder) => riskOf(snapshot, folder));
  return isStrict && !trustsRecent && !opensMore;
});

/** Whether either of Hermes' two memory stores is on: the agent's notes, or the user's profile. Both are by default. */
export const storesMemory = (data: Mapping): boolean =>
  ['memory_enabled', 'user_profile_enabled'].some((key) => {
    const value = getIn(data, ['memory', key]);
    return value === undefined || isTruthy(value);
  });

export const hasSkills = ({ saved, surroundings }: HomeSnapshot): boolean =>
  surroundings.files['skills'] !== undefined || isTruthy(getIn(saved.data, ['skills', 'external_dirs']));
