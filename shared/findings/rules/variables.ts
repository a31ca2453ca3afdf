import { unsetReferences } from '../../capabilities/references';
import { nameLabels } from '../../catalog/labels';
import { PATHS } from '../../config/paths';
import { say, sentences } from '../../messages';
import type { Rule, RawFinding, Subject } from '../subject';

/** Variables that Hermes does not get as they were meant. None has a fix, since `.env` is never written. */

function* envSlips({ snapshot }: Subject): Iterable<RawFinding> {
  for (const { file, kind, line, lastLine } of snapshot.surroundings.envSlips) {
    const code = kind === 'comment' ? 'env-comment-as-value' : 'env-unread';
    const values = { file: file.replace(/.*[\\/]/u, ''), line };
    const message =
      lastLine > line ? say('finding.env-unread.swallowed', { ...values, lastLine }) : say(`finding.${code}`, values);
    yield { code, severity: 'warning', at: [], item: `${file}:${line}`, file, line, message };
  }
}

function* unsetVariables({ snapshot, config }: Subject): Iterable<RawFinding> {
  const { surroundings, place } = snapshot;
  // For a config outside any home this is only a note: its variables are on the machine where it will run.
  const severity = place.home === undefined ? 'note' : 'warning';
  const unset = [...config.registry.servers.values()].flatMap(({ name: server, enabled }) =>
    enabled ? unsetReferences(config.data, surroundings, server).map((each) => ({ ...each, server })) : [],
  );
  // One missing variable is one finding, however many servers need it.
  for (const first of new Map(unset.toReversed().map((each) => [each.name, each])).values()) {
    const { server, key, name } = first;
    const others = new Set(unset.flatMap((each) => (each.name === name && each.server !== server ? each.server : [])));
    const also =
      others.size > 0 ? say('finding.server-variable-unset.also', { servers: nameLabels([...others]) }) : undefined;
    const message = sentences(first.message, also);
    yield { code: 'server-variable-unset', severity, at: [...PATHS.servers, server, key], item: name, message };
  }
}

export const variableRules: readonly Rule[] = [envSlips, unsetVariables];
