import { callFaultsIn, hasNoMemoryStore, MEMORY_STORE_PATH } from '../../capabilities/call-faults';
import { nameLabels } from '../../catalog/labels';
import type { Intent } from '../../contract/intents';
import { say, sentences } from '../../messages';
import { getsProvider, MEMORY, MEMORY_PROVIDER_PATH, mayHaveProvider } from '../../resolve/injected';
import { overlaps } from '../../resolve/tool-set';
import { placeLabels } from '../../views/places';
import { fixOf } from '../fixes';
import { keysOfInterest, type Rule, type RawFinding, type Subject } from '../subject';

/** Findings about tools that are on but cannot work. One whose cause may differ on another machine is only a note. */

const choosing = (subject: Subject, tools: readonly string[]): string[] =>
  keysOfInterest(subject).filter((key) =>
    overlaps(subject.config.on(key).chosen, subject.config.inventory.setOf(tools)),
  );

const offering = (subject: Subject, tool: string): string[] =>
  choosing(subject, [tool]).filter(
    (key) => !overlaps(subject.snapshot.toolsThatAre('missing', key), subject.config.inventory.setOf([tool])),
  );

function switching({ config }: Subject, name: string, columns: string[], on: boolean): Partial<RawFinding> {
  const intent: Intent = { kind: 'switch', target: { kind: 'tool', name }, columns, on };
  const label = say(on ? 'fix.turn-on' : 'fix.turn-off', { name });
  return { names: [name], places: columns, fix: () => fixOf(label, config, config, intent) };
}

function* callFaults(subject: Subject): Iterable<RawFinding> {
  const { config, snapshot } = subject;
  for (const { cause, tools, isInFiles, ...finding } of callFaultsIn(
    config.data,
    snapshot.surroundings,
    config.catalog,
  )) {
    const columns = tools.flatMap((tool) => offering(subject, tool));
    const severity = isInFiles && columns.length > 0 ? 'warning' : 'note';
    if (cause === 'address') yield { ...finding, code: 'address-unusable', severity };
    else if (columns.length > 0) {
      const fix = cause === 'backend-search-only' && switching(subject, 'web_extract', columns, false);
      yield { ...finding, code: 'web-backend-fails', severity, ...fix };
    }
  }
}

function* memoryWithoutStores(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  const keys = hasNoMemoryStore(config.data, config.catalog) ? offering(subject, MEMORY) : [];
  if (keys.length === 0) return;
  const place = { code: 'memory-stores-off', at: MEMORY_STORE_PATH } as const;
  const message = say('finding.memory-stores-off', { platforms: placeLabels(config, keys) });
  // Turning both stores off is how people make a provider their only memory. No fix switches `memory` off then, since
  // the provider's tools would go with it.
  if (mayHaveProvider(config.data))
    yield { ...place, severity: 'note', message: sentences(message, say('finding.memory-stores-off.provider')) };
  else yield { ...place, severity: 'warning', message, ...switching(subject, MEMORY, keys, false) };
}

function* providerLeftOut(subject: Subject): Iterable<RawFinding> {
  const { config } = subject;
  if (!mayHaveProvider(config.data)) return;
  const keys = keysOfInterest(subject).filter(
    (key) => !config.column(key).isUnattended && !getsProvider(config, config.on(key)),
  );
  if (keys.length === 0) return;
  // The fix turns `memory` on only where the user alone writes, since it must not open their memory to others.
  const own = keys.filter((key) => config.column(key).writers === 'user');
  yield {
    code: 'provider-left-out',
    severity: 'note',
    at: MEMORY_PROVIDER_PATH,
    message: say('finding.provider-left-out', { platforms: placeLabels(config, keys) }),
    ...(own.length > 0 && switching(subject, MEMORY, own, true)),
  };
}

function* hiddenCdpTools(subject: Subject): Iterable<RawFinding> {
  const { capabilities, surroundings } = subject.snapshot;
  const [cdp, replacement] = ['cdp', 'browser_exec'].map((id) =>
    capabilities.find((each) => each.id === id && each.status === 'ready'),
  );
  const isHidden = capabilities.some(({ id, status }) => id === 'browser' && status === 'missing');
  if (!cdp || !replacement || !isHidden || choosing(subject, cdp.tools).length === 0) return;
  yield {
    code: 'cdp-hidden',
    severity: 'note',
    at: cdp.setting ?? [],
    file: cdp.setting ? undefined : surroundings.variables.BROWSER_CDP_URL?.file,
    message: sentences(
      say('finding.cdp-hidden', { setting: cdp.setting?.join('.') ?? 'BROWSER_CDP_URL', tools: nameLabels(cdp.tools) }),
      replacement.source,
      say('capability.browser.replaced'),
      say('capability.browser.replaced.fix'),
    ),
  };
}

export const failingCallRules: readonly Rule[] = [callFaults, memoryWithoutStores, providerLeftOut, hiddenCdpTools];
