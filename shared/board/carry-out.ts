import type { SaveResult } from '../contract/views';
import { historyFile, prune, record } from '../history/entries';
import { noteOwnSave } from '../history/seen';
import { say, type Message } from '../messages';
import type { Plan } from '../plan/plan';
import type { Host, WriteOutcome } from './host';
import type { Proposal } from './review/proposal';

function restoredBy({ intents }: Plan): string | undefined {
  const [only, ...others] = intents;
  return only?.kind === 'edit' && others.length === 0 ? only.restores : undefined;
}

async function writeWithHistory(host: Host, { situation, plan, document, review }: Proposal): Promise<WriteOutcome> {
  const { file } = situation.reading;
  const recorded = await record(host.store, {
    before: file.text,
    after: document.text,
    effects: review.effects,
    restores: restoredBy(plan),
  });
  if (recorded.kind === 'failed')
    return { kind: 'failed', message: say('save.no-history', { cause: recorded.message }) };
  const outcome = await host.writeConfig(document.text, file.revision);
  if (outcome.kind === 'done') {
    await prune(host.store, document.text.length);
    await noteOwnSave(host.store, situation.reading.document.data, document.data);
  } else await host.store.remove(historyFile(recorded.id));
  return outcome;
}

const refused = ({ message }: { message: Message }): SaveResult => ({ kind: 'refused', problem: { message } });

/** The plugin comes before the config that relies on it, and goes after the config that no longer does. */
export async function carryOut(host: Host, proposal: Proposal): Promise<SaveResult> {
  const { situation, plan, review } = proposal;
  if (review.refusals[0]) return refused(review.refusals[0]);
  if (review.obstacle) return { kind: 'refused', problem: review.obstacle };
  if (!review.changesAnything) return { kind: 'unchanged' };

  const { state } = situation.reading.home.plugin;
  const installs = plan.pluginFiles === 'install' && state !== 'current' && host.place.home !== undefined;
  const installed = installs ? await host.installPlugin() : undefined;
  if (installed?.kind === 'failed') return refused(installed);

  const written = plan.changesConfig ? await writeWithHistory(host, proposal) : undefined;
  if (written && written.kind !== 'done') {
    if (installs && state === 'missing') await host.removePlugin();
    return written.kind === 'failed' ? refused(written) : written;
  }
  const removed = plan.pluginFiles === 'remove' ? await host.removePlugin() : undefined;
  if (removed?.kind !== 'failed') return { kind: 'saved', timing: review.timing };
  return written ? { kind: 'saved', timing: [removed.message, ...review.timing] } : refused(removed);
}
