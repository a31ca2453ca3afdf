import { readPartKey } from '../../catalog/parts';
import { limitsIn } from '../../config/limit-kinds';
import { isId, notAnId } from '../../contract/ids';
import type { Rule } from '../subject';

/** Owners, people and chats that were written by hand with a handle or a name in place of an id. */
export const wrongIds: Rule = function* ({ config }) {
  const told = new Set<string>();
  for (const { column, path, lists } of limitsIn(config.data)) {
    if (!config.isColumn(column)) continue;
    const { platform = column, kind, id = '' } = readPartKey(column) ?? {};
    for (const user of (lists['ids'] ?? []).filter((each) => !isId(platform, 'user', each.trim())))
      yield { code: 'wrong-id', severity: 'warning', at: path, item: user, message: notAnId(platform, 'user', user) };

    if (kind !== 'chat' || told.has(column) || !config.column(column).isUnlisted || isId(platform, 'chat', id))
      continue;
    told.add(column);
    yield { code: 'wrong-id', severity: 'warning', at: path, message: notAnId(platform, 'chat', id) };
  }
};
