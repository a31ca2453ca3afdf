// A column for a chat, or for all groups, shows what an owner gets there. Everyone else also has the limits of
// `others`.
import { othersKey } from '../catalog/parts';
import { peopleOn } from '../config/people';
import { hasSettings } from './fitting';
import type { ResolvedConfig } from './installation';
import { covers, NONE, type ToolSet } from './tool-set';

/** The tools that are on in such a column, and that everyone else does not get there. */
export function keptFromOthers(config: ResolvedConfig, key: string): ToolSet {
  const { part, platform } = config.column(key);
  const others = othersKey(platform);
  const isOfChats = part?.kind === 'chat' || part?.kind === 'groups';
  return isOfChats && hasSettings(config, others) ? config.on(key).chosen & config.on(others).denied : NONE;
}

/** The names of a platform's lists of people that may have all of these tools. */
export const listsKeeping = (config: ResolvedConfig, platform: string, tools: ToolSet): string[] =>
  peopleOn(config.data, platform).flatMap(({ key, name }) => (covers(config.on(key).chosen, tools) ? name : []));
