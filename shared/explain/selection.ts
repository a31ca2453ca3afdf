import type { Column } from '../catalog/columns';
import { labelOfKey } from '../catalog/labels';
import { PATHS } from '../config/paths';
import { CODING_CONTEXT_PATH, CONTEXT_ENGINE_PATH } from '../config/settings';
import { say } from '../messages';
import { whyListReplaced } from '../resolve/impossible';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { filledIn } from '../resolve/outside';
import type { Origin } from '../resolve/causes';
import { defaultBundle } from '../resolve/platform-names';
import { impossibleOn } from '../resolve/reach';
import type { Resolution } from '../resolve/resolution';
import { overlaps, type ToolSet } from '../resolve/tool-set';
import { concerning, type Cause } from './cause';

/** Why a column's list brings some tools. */

function whyOn(config: ResolvedConfig, column: Column, name: string, origin: Origin): Omit<Cause, 'status'> {
  const key = column.listKey ?? column.platform;
  const [platform, setting, list] = [labelOfKey(key), [...PATHS.lists, key], config.listOf(key)];
  if (column.ownList) {
    const message = say(column.ownList.names.includes(name) ? 'why.own-list' : 'why.own-list-adds', { name, platform });
    return { message, setting: column.ownList.setting, item: name };
  }
  if (column.variableList) return { message: whyListReplaced(column.variableList) };
  const item = list?.find((each) => each !== name && filledIn(config, column, each) === name);
  if (item !== undefined) return { message: say('why.by-variable', { item, name }), setting, item };
  const byDefault = { message: say('why.default', { platform, bundle: defaultBundle(config, key) }) };
  switch (origin.rule) {
    case 'listed':
      return list ? { message: say('why.listed', { platform, name }), setting, item: name } : byDefault;
    case 'implied':
      return list
        ? { message: say('why.implied', { platform, name, bundle: origin.by }), setting, item: origin.by }
        : byDefault;
    case 'built-in':
      return { message: say('why.surface', { platform: labelOfKey(column.platform), name }) };
    case 'kanban-opt-in':
      return { message: say('why.kanban-on'), setting: PATHS.topLevelToolsets, item: name };
    case 'context-engine':
      return { message: say('why.context-engine'), setting: CONTEXT_ENGINE_PATH };
    case 'coding-focus':
      return { message: say('why.coding-focus', { name }), setting: CODING_CONTEXT_PATH };
    case 'migration':
    case 'credential':
    case 'recently-shipped':
    case 'comes-back':
    case 'plugin-default':
    case 'every-server':
    case 'empty-list':
      return { message: say(`why.${origin.rule}`, { platform, name }), setting };
  }
}

export function selectionCauses(
  config: ResolvedConfig,
  resolution: Resolution,
  row: Row,
  inQuestion: ToolSet,
): Cause[] {
  const { column, names, removed, correction } = resolution;
  const { gives, registered } = config.registry;
  const causes: Cause[] = [];
  if (overlaps(config.unasked.tools, inQuestion))
    causes.push({ status: 'unknown', message: say('hermes.why.unasked') });
  const { answered } = correction;
  if (overlaps(answered, inQuestion)) {
    const message = say('hermes.why.more', { version: config.catalog.hermesVersion });
    causes.push({ status: 'pass', message, detail: concerning(config, answered, inQuestion) });
  }
  const tools = inQuestion & ~correction.more & ~correction.fewer;
  let unexplained = tools & registered & (resolution.selected | ~impossibleOn(config, column.platform));
  const ownFirst = [...names, ...removed].toSorted(([a], [b]) => Number(b === row.name) - Number(a === row.name));
  for (const [name, origin] of ownFirst) {
    if (!overlaps(gives(name), unexplained)) continue;
    const borrowed = name !== row.name && config.inventory.rows.has(name) ? say('why.borrowed', { name }) : undefined;
    const detail = concerning(config, gives(name), tools) ?? borrowed;
    causes.push({ status: 'pass', ...whyOn(config, column, name, origin), detail });
    unexplained &= ~gives(name);
  }
  return causes;
}
