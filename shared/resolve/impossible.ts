import { entryOf } from '../catalog/catalog';
import { surfaceLabel } from '../catalog/labels';
import { say, type Message } from '../messages';
import type { ResolvedConfig } from './installation';
import { nativeToolsets } from './reach';
import { overlaps, type ToolSet } from './tool-set';

export function whyImpossible(config: ResolvedConfig, surface: string, name: string, tools: ToolSet): Message {
  const { catalog, inventory } = config;
  const row = inventory.rowsIn(tools)[0]?.name ?? name;
  const home =
    nativeToolsets(config.columns).get(row) ??
    entryOf(catalog.restrictedTo, row) ??
    entryOf(catalog.toolsets, row)?.onlyOn;
  if (home) return say('impossible.elsewhere', { name, platforms: home.map(surfaceLabel) });
  const cron = config.on(surface).subtractions.find((taken) => taken.rule === 'cron' && overlaps(taken.tools, tools));
  if (cron) return say(cron.name === 'cronjob' ? 'impossible.cron-scheduling' : 'impossible.cron', { name });
  return say('impossible.fixed', { name, platform: surfaceLabel(surface) });
}
