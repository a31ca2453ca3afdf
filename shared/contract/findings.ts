import * as z from 'zod/mini';
import type { Message } from '../messages';
import type { Api } from './api';
import { draft, names } from './intents';
import type { Severity } from './options';
import type { Action } from './views';

export const findingsArguments = {
  /**
   * What is wrong once the draft is applied. Working out the fixes takes planning, so a caller that only counts passes
   * `withFixes: false`.
   */
  findings: z.strictObject({ draft, withFixes: z.boolean(), codes: z.optional(names) }),
};

/** Users' scripts rely on these codes, so none is ever renamed. docs/findings.md describes each. */
export const FINDING_CODES = [
  'dead-key',
  'idle-key',
  'duplicate-key',
  'repeated-key',
  'not-a-list',
  'joined-names',
  'unknown-platform',
  'unread-platform',
  'unknown-name',
  'tool-as-toolset',
  'negated-name',
  'restricted-toolset',
  'foreign-toolset',
  'bundle-lost',
  'kanban-hidden',
  'not-on-cron',
  'empty-cli-list',
  'block-ignored',
  'block-ignored-by-acp',
  'block-too-wide',
  'block-of-bundle',
  'listed-but-blocked',
  'server-misshapen',
  'server-name-clash',
  'server-leak',
  'server-cancelled',
  'server-unnamed',
  'empty-include',
  'exclude-ignored',
  'read-only-writes',
  'filter-unmatched',
  'plugin-not-enabled',
  'custom-needs-plugin',
  'custom-clash',
  'custom-cycle',
  'denial-unenforced',
  'profile-lacks-plugin',
  'lock-loose',
  'part-gone',
  'no-owners',
  'wrong-id',
  'misplaced-setting',
  'command-refused',
  'folder-unusable',
  'past-folders',
  'person-twice',
  'denial-malformed',
  'open-to-anyone',
  'shell-exposed',
  'route-unmatched',
  'allow-list-ignored',
  'gateway-setting-ignored',
  'variable-not-filled',
  'start-refused',
  'own-list-wider',
  'seen-unexpected',
  'web-backend-fails',
  'memory-stores-off',
  'provider-left-out',
  'address-unusable',
  'cdp-hidden',
  'server-program-missing',
  'server-variable-unset',
  'env-comment-as-value',
  'env-unread',
  'gateway-only-variable',
  'list-replaced',
  'list-variable',
  'pending-migration',
] as const;
export type FindingCode = (typeof FINDING_CODES)[number];

export interface Finding {
  /** Stays the same for as long as the mistake is there. */
  readonly id: string;
  readonly code: FindingCode;
  readonly severity: Severity;
  /** The path of another file, such as a `.env`. Absent for the saved config.yaml. */
  readonly file?: string;
  /** Absent when no line is the cause. */
  readonly line?: number;
  readonly message: Message;
  readonly fix?: Action;
}

export type FindingsApi = Api<typeof findingsArguments, { findings: readonly Finding[] | null }>;
