import type { Mapping } from '../config/data';
import { limitsIn } from '../config/limit-kinds';
import { enablesPlugin } from '../config/settings';
import { parseConfig } from '../config/yaml/parse';
import { textUndoOf } from '../config/yaml/undo';
import type { SaveResult } from '../contract/views';
import { noteOwnSave, writeRecorded } from '../history/recording';
import { rememberFilters } from '../home/filter-memory';
import type { Host } from '../host/host';
import type { Message } from '../messages';
import type { Proposal } from './proposal';

/**
 * Whether config.yaml enables the plugin now. If another program's save beat ours, it may rely on the plugin files that
 * we just installed, so they must stay.
 */
async function isPluginEnabledNow(host: Host): Promise<boolean> {
  const file = await host.readConfig();
  const parsed = file.kind === 'read' ? parseConfig(file.text) : undefined;
  return parsed?.kind === 'parsed' && enablesPlugin(parsed.document.data);
}

/** Whether anybody would get more without the plugin. Naming the owners limits nobody by itself. */
const hasLimits = (data: Mapping): boolean => limitsIn(data).some(({ kind }) => kind !== 'owners');

const refused = ({ message }: { message: Message }): SaveResult => ({ kind: 'refused', problem: { message } });

/**
 * Carries out a reviewed proposal. The plugin is installed before a config that relies on it is written, and removed
 * only after a config that no longer does.
 */
export async function carryOut(host: Host, proposal: Proposal): Promise<SaveResult> {
  const { snapshot, plan, review } = proposal;
  if (review.refusals[0]) return refused(review.refusals[0]);
  if (review.obstacle) return { kind: 'refused', problem: review.obstacle };
  if (!review.changesAnything) return { kind: 'unchanged' };

  const { state } = snapshot.facts.plugin;
  const installs = plan.pluginFiles === 'install' && state !== 'current' && host.place.home !== undefined;
  const installed = installs ? await host.installPlugin() : undefined;
  if (installed?.kind === 'failed') return refused(installed);

  const write = () => host.writeConfig(proposal.document.text, snapshot.file.revision);
  const { diff, effects } = review;
  const change = { diff, effects, textUndo: textUndoOf(snapshot.document, proposal.document) };
  const written = plan.changesConfig ? await writeRecorded(host, plan, change, write) : undefined;
  if (written && written.kind !== 'done') {
    const isWanted = written.kind === 'changed-on-disk' && (await isPluginEnabledNow(host));
    if (installs && state === 'missing' && !isWanted) await host.removePlugin();
    return written.kind === 'failed' ? refused(written) : { kind: written.kind };
  }
  const removed = plan.pluginFiles === 'remove' ? await host.removePlugin() : undefined;
  if (removed?.kind === 'failed' && !written) return refused(removed);
  const hook = await host.updateHook(plan.after.pluginActive && hasLimits(plan.after.data));
  if (hook.kind === 'failed' && !written && !installs && !removed) return refused(hook);
  if (written) await rememberFilters(host, snapshot.facts, plan.before, plan.after);
  else await noteOwnSave(host.store, plan);
  const leftUndone = [removed, hook].flatMap((step) => (step?.kind === 'failed' ? step.message : []));
  return { kind: 'saved', id: written?.id, timing: [...leftUndone, ...review.timing] };
}
