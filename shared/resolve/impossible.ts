import { entryOf } from '../catalog/catalog';
import type { VariableList } from '../catalog/columns';
import { nameLabels, labelOfKey, labelsOfKeys } from '../catalog/labels';
import { say, type Message } from '../messages';
import type { ResolvedConfig } from './installation';
import { blockedTools, impossibleOn, nativeToolsets } from './reach';
import { covers, overlaps, type ToolSet } from './tool-set';

function whyBeyondPart(config: ResolvedConfig, key: string, parent: string, name: string, tools: ToolSet): Message {
  const { column, selected, limitKeys } = config.on(key);
  if (column.hasNoAgent) return say('part.no-agent', { name });
  if (column.ownList && !overlaps(selected | blockedTools(config), tools))
    return say('part.list-lacks', { name, kind: column.part?.kind ?? 'job' });
  const lacking = limitKeys.findLast(
    (other) => other !== key && config.isColumn(other) && !overlaps(config.on(other).chosen, tools),
  );
  const isInherited = lacking !== undefined && config.column(lacking).platform !== column.platform;
  return say(isInherited ? 'part.maker-lacks' : 'part.lacks', { name, platform: labelOfKey(lacking ?? parent) });
}

export function whyListReplaced({ names, file }: VariableList): Message {
  const place = file ? say('name', { name: file }) : say('capability.place.process');
  return say('why.list-replaced', { place, names: nameLabels(names) });
}

export function whyImpossible(config: ResolvedConfig, column: string, name: string, tools: ToolSet): Message {
  const { catalog, inventory } = config;
  const { variableList } = config.column(column);
  if (variableList) return whyListReplaced(variableList);
  const { parent, platform } = config.column(column);
  if (parent && !covers(impossibleOn(config, platform), tools))
    return whyBeyondPart(config, column, parent.key, name, tools);
  const row = inventory.rowsIn(tools)[0]?.name ?? name;
  const home =
    nativeToolsets(config.columns).get(row) ??
    entryOf(catalog.restrictedTo, row) ??
    entryOf(catalog.toolsets, row)?.onlyOn;
  if (home) return say('impossible.elsewhere', { name, platforms: labelsOfKeys(home) });
  const cron = config.on(column).subtractions.find((taken) => taken.rule === 'cron' && overlaps(taken.tools, tools));
  if (cron) return say(cron.name === 'cronjob' ? 'impossible.cron-scheduling' : 'impossible.cron', { name });
  return say('impossible.fixed', { name, platform: labelOfKey(column) });
}
