import { say } from '../../shared/messages';
import { listProfiles, locate } from '../host/locate';
import type { Invocation } from './context';
import { EXIT, Stop, text, type Line } from './output';

export interface InProfile<Options> {
  readonly profile: string;
  /** The command's options, as if it had been given that profile. */
  readonly options: Options;
}

/** The profiles that `--all-profiles` stands for, the default one first. */
export function eachProfile<Options extends Invocation>(options: Options): InProfile<Options>[] {
  if (options.profile !== undefined || options.config !== undefined)
    throw new Stop(EXIT.usage, say('profiles.cli.one-or-all'));
  const location = locate({ home: options.home });
  if (location.kind === 'failed') throw new Stop(EXIT.usage, location.message);
  const common = { ...options, home: location.root, readings: new Map() };
  return listProfiles(location).map((profile) => ({ profile, options: { ...common, profile } }));
}

export const profileHeading = (profile: string): Line => [
  { text: text('profiles.cli.heading', { profile }), style: 'green' },
];

/**
 * Awaits one profile's share of a command. A `Stop` is returned rather than thrown, so that the other profiles still
 * run.
 */
export async function orStop<Result>(work: Promise<Result>): Promise<Result | Stop> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Stop) return error;
    throw error;
  }
}
