import { usesCamofox } from '../../capabilities/checks/browser';
import { Facts } from '../../capabilities/facts';
import { inGateway } from '../../capabilities/gateway-variables';
import { ADDRESSES } from '../../capabilities/query';
import { backendOf, type BackendInUse, type WebTool } from '../../capabilities/web-backends';
import { hasRule } from '../../catalog/catalog';
import { nameLabels } from '../../catalog/labels';
import { getIn, isTruthy } from '../../config/data';
import { PATHS } from '../../config/paths';
import type { Intent } from '../../contract/intents';
import { say, sentences } from '../../messages';
import { getsProvider, MEMORY, MEMORY_PROVIDER_PATH, mayHaveProvider } from '../../resolve/injected';
import { overlaps } from '../../resolve/tool-set';
import { placeLabels } from '../../views/places';
import { fixOf } from '../fixes';
import { keysOfInterest, type Rule, type Spot, type Subject } from '../subject';

/** Tools that are on and cannot work. What may be otherwise on another machine is only a note. */

const choosing = (subject: Subject, tools: readonly string[]): string[] =>
  keysOfInterest(subject).filter((key) =>
    overlaps(subject.config.on(key).chosen, subject.config.inventory.setOf(tools)),
  );

const offering = (subject: Subject, tool: string): string[] =>
  choosing(subject, [tool]).filter(
    (key) => !overlaps(subject.snapshot.toolsThatAre('missing', key), subject.config.inventory.setOf([tool])),
  );

function switching({ config }: Subject, name: string, columns: string[], on: boolean): Partial<Spot> {
  const intent: Intent = { kind: 'switch', target: { kind: 'tool', name }, columns, on };
  const label = say(on ? 'fix.turn-on' : 'fix.turn-off', { name });
  return { names: [name], places: columns, fix: () => fixOf(label, config, config, intent) };
}

function backendFault(subject: Subject, facts: Facts, tool: WebTool, backend: BackendInUse): Spot | undefined {
  const { name, key, disabledAs } = backend;
  const place = { code: 'web-backend-fails', severity: 'note', at: key?.split('.') ?? [] } as const;
  if (disabledAs !== undefined) {
    const message = say('finding.web-backend.disabled', { name, plugin: disabledAs });
    return { ...place, severity: key ? 'warning' : 'note', at: PATHS.disabledPlugins, item: disabledAs, message };
  }
  // Releases with a free tier have something to fall back on.
  if (facts.file('keylessWeb') && (!key || backend.readsPages)) return undefined;
  const { status, source } = backend.needs(facts);
  if (status === 'missing')
    return { ...place, message: sentences(say('finding.web-backend.unready', { name }), source) };
  if (tool === 'web_search' || backend.readsPages) return undefined;
  const message = say('finding.web-backend.search-only', { name });
  return { ...place, item: tool, message, ...switching(subject, tool, offering(subject, tool), false) };
}

function* webBackends(subject: Subject): Iterable<Spot> {
  const { data, catalog } = subject.config;
  const facts = new Facts(data, inGateway(data, subject.snapshot.surroundings), catalog);
  for (const tool of ['web_search', 'web_extract'] as const) {
    const backend = offering(subject, tool).length > 0 ? backendOf(facts, tool) : undefined;
    const spot = backend && backendFault(subject, facts, tool, backend);
    if (spot) yield spot;
  }
}

function* memoryWithoutStores(subject: Subject): Iterable<Spot> {
  const { config } = subject;
  const isOn = (store: string): boolean => {
    const value = getIn(config.data, [MEMORY, store]);
    return value === undefined || isTruthy(value);
  };
  const keys = isOn('memory_enabled') || isOn('user_profile_enabled') ? [] : offering(subject, MEMORY);
  if (keys.length === 0 || hasRule(config.catalog, 'mayDropStorelessMemory')) return;
  const place = { code: 'memory-stores-off', at: [MEMORY, 'memory_enabled'] } as const;
  const message = say('finding.memory-stores-off', { platforms: placeLabels(config, keys) });
  // This is how a provider is made the only memory, and its tools would go with the toolset.
  if (mayHaveProvider(config.data))
    yield { ...place, severity: 'note', message: sentences(message, say('finding.memory-stores-off.provider')) };
  else yield { ...place, severity: 'warning', message, ...switching(subject, MEMORY, keys, false) };
}

function* providerLeftOut(subject: Subject): Iterable<Spot> {
  const { config } = subject;
  if (!mayHaveProvider(config.data)) return;
  const keys = keysOfInterest(subject).filter(
    (key) => !config.column(key).isUnattended && !getsProvider(config, config.on(key)),
  );
  if (keys.length === 0) return;
  // A fix must not open the user's memory to others.
  const own = keys.filter((key) => config.column(key).writers === 'user');
  yield {
    code: 'provider-left-out',
    severity: 'note',
    at: MEMORY_PROVIDER_PATH,
    message: say('finding.provider-left-out', { platforms: placeLabels(config, keys) }),
    ...(own.length > 0 && switching(subject, MEMORY, own, true)),
  };
}

function* homeAssistantAddress(subject: Subject): Iterable<Spot> {
  const { endpoints, variables } = subject.snapshot.surroundings;
  const inConfig = variables.HASS_URL ? undefined : subject.config.data.get('HASS_URL');
  const isBadInConfig = typeof inConfig === 'string' && !/^(?:https?:\/\/|\$\{)/iu.test(inConfig.trim());
  if (!isBadInConfig && (!endpoints.homeassistant || endpoints.homeassistant.origin)) return;
  const file = variables.HASS_URL?.file;
  const isUsed = offering(subject, 'ha_get_state').length > 0;
  const message = say('finding.address-unusable.homeassistant');
  const severity = (file ?? isBadInConfig) && isUsed ? 'warning' : 'note';
  yield { code: 'address-unusable', severity, at: isBadInConfig ? ['HASS_URL'] : [], file, message };
}

function* backendAddresses(subject: Subject): Iterable<Spot> {
  const { data, catalog } = subject.config;
  const surroundings = inGateway(data, subject.snapshot.surroundings);
  const facts = new Facts(data, surroundings, catalog);
  const isCalled = {
    SEARXNG_URL: backendOf(facts, 'web_search')?.name === 'searxng' && offering(subject, 'web_search').length > 0,
    CAMOFOX_URL: usesCamofox(facts) && offering(subject, 'browser_navigate').length > 0,
  };
  for (const name of ADDRESSES) {
    const { minLength, hasScheme, file, inConfig } = surroundings.variables[name] ?? {};
    if (!minLength || hasScheme !== false) continue;
    const severity = (file ?? inConfig) && isCalled[name] ? 'warning' : 'note';
    const message = say('finding.address-unusable.backend', { name });
    yield { code: 'address-unusable', severity, at: inConfig ? [name] : [], item: name, file, message };
  }
}

function* hiddenCdpTools(subject: Subject): Iterable<Spot> {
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

export const failingCallRules: readonly Rule[] = [
  webBackends,
  memoryWithoutStores,
  providerLeftOut,
  homeAssistantAddress,
  backendAddresses,
  hiddenCdpTools,
];
