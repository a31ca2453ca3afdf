import { unsetReferences } from '../../capabilities/references';
import { PATHS } from '../../config/paths';
import { say } from '../../messages';
import type { Rule, Spot, Subject } from '../subject';

/** Variables that Hermes does not get as they were meant. None has a fix, since `.env` is never written. */

function* envSlips({ snapshot }: Subject): Iterable<Spot> {
  for (const { file, kind, line, lastLine } of snapshot.surroundings.envSlips) {
    const code = kind === 'comment' ? 'env-comment-as-value' : 'env-unread';
    const values = { file: file.replace(/.*[\\/]/u, ''), line };
    const message =
      lastLine > line ? say('finding.env-unread.swallowed', { ...values, lastLine }) : say(`finding.${code}`, values);
    yield { code, severity: 'warning', at: [], item: `${file}:${line}`, file, line, message };
  }
}

function* unsetVariables({ snapshot, config }: Subject): Iterable<Spot> {
  const { surroundings, place } = snapshot;
  // A lone file's variables are on the machine where it will run.
  const severity = place.home === undefined ? 'note' : 'warning';
  for (const { name: server, enabled } of config.registry.servers.values()) {
    for (const { key, name, message } of enabled ? unsetReferences(config.data, surroundings, server) : [])
      yield { code: 'server-variable-unset', severity, at: [...PATHS.servers, server, key], item: name, message };
  }
}

export const variableRules: readonly Rule[] = [envSlips, unsetVariables];
