import type { Step, Who } from '../contract/access';
import type { Profile } from '../home/profiles';
import type { Route } from './routes';

/** Which chat commands the senders of a way in may run. */
export type Commands =
  | { readonly kind: 'none' | 'all' }
  /** The `admins` may run all, and the others only those that are `open`. */
  | {
      readonly kind: 'admins';
      readonly admins: readonly string[];
      readonly open: readonly string[];
      readonly step: Step;
    };

export interface WayIn {
  readonly kind: 'platform' | 'routed' | 'job' | 'webhook' | 'service' | 'local' | 'unreadable';
  /** Empty for a profile or file that cannot be read. */
  readonly platform: string;
  /** The profile that answers, and so gives the tools. */
  readonly profile: Profile;
  /** The profile whose bot admits the senders. */
  readonly via: Profile;
  /** The key of the column that serves it in `profile`. */
  readonly column: string;
  /** Set where direct messages and groups are ways of their own. */
  readonly chats?: 'dm' | 'groups';
  readonly route?: Route;
  /** A job's id, a webhook route's name, a routed chat's id or an unreadable file. */
  readonly id?: string;
  /** What people call that. */
  readonly name?: string;
  readonly who: Who;
  readonly commands: Commands;
  readonly steps: readonly Step[];
}

/** The part's key if the profile has such a column, or else its platform's. */
export function columnIn({ snapshot }: Profile, platform: string, part?: string, name?: string): string {
  const columns = snapshot.kind === 'ready' && part ? snapshot.saved.columns : [];
  const key = `${platform}/${part}`;
  const found =
    columns.find((each) => each.key === key) ??
    columns.find((each) => each.platform === platform && name !== undefined && each.name === name);
  return found?.key ?? platform;
}
