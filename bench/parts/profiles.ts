import { costOf } from '../command';
import { interleaved, ratio, type Part } from '../figures';
import { stageWith, times } from '../homes';

const ROUNDS = 3;
const PROFILES = 6;
const CONFIG = 'platform_toolsets:\n  telegram: [web, file, terminal]\n';
const CHANGE = 'disable terminal --platform telegram --dry-run';

/** One command for all profiles should take at most half as long as a command for each. */
export const profiles: Part = async (scratch) => {
  const others = times(PROFILES - 1, (at) => [`profiles/p${at}/config.yaml`, CONFIG] as const);
  const stage = stageWith(scratch, { 'config.yaml': CONFIG, ...Object.fromEntries(others) });
  const { one, all } = await interleaved(ROUNDS, {
    one: () => costOf(stage, CHANGE).ms,
    all: () => costOf(stage, `${CHANGE} --all-profiles`).ms,
  });
  return [ratio('A change with `--all-profiles` in six profiles, against one', all, one, 'ms', PROFILES / 2)];
};
