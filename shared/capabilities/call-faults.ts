// Why each call of a tool fails although Hermes offers it. The findings and the why pane both word these.
import { hasRule, type Catalog } from '../catalog/catalog';
import { getIn, isTruthy, type Mapping, type Path } from '../config/data';
import { PATHS } from '../config/paths';
import type { Surroundings } from '../host/surroundings';
import { say, sentences, type Message } from '../messages';
import { STEP_TOOLS, usesCamofox } from './checks/browser';
import { homeAssistantCheck } from './checks/services';
import { Facts } from './facts';
import { inGateway } from './gateway-variables';
import { ADDRESSES } from './query';
import { backendOf, type WebTool } from './web-backends';

export interface CallFault {
  readonly cause: 'backend-disabled' | 'backend-unready' | 'backend-search-only' | 'address';
  /** The tools whose calls fail. An unusable address that no tool calls has none. */
  readonly tools: readonly string[];
  readonly message: Message;
  /** The setting behind it, with the item there, or else the file that sets the variable. */
  readonly at: Path;
  readonly item?: string;
  readonly file?: string;
  /** The home's own files cause it, so it is the same on any machine. */
  readonly isInFiles?: boolean;
}

function webBackendFault(facts: Facts, tool: WebTool): CallFault | undefined {
  const backend = backendOf(facts, tool);
  if (!backend) return undefined;
  const { name, key, disabledAs } = backend;
  const fault = { tools: [tool], at: key?.split('.') ?? [] };
  if (disabledAs !== undefined) {
    const message = say('finding.web-backend.disabled', { name, plugin: disabledAs });
    const place = { at: PATHS.disabledPlugins, item: disabledAs };
    return { ...fault, ...place, cause: 'backend-disabled', message, isInFiles: key !== undefined };
  }
  // Releases with a free tier have something to fall back on.
  if (facts.file('keylessWeb') && (!key || backend.readsPages)) return undefined;
  const { status, source } = backend.needs(facts);
  if (status === 'missing') {
    const message = sentences(say('finding.web-backend.unready', { name }), source);
    return { ...fault, cause: 'backend-unready', message };
  }
  if (tool === 'web_search' || backend.readsPages) return undefined;
  const message = say('finding.web-backend.search-only', { name });
  return { ...fault, cause: 'backend-search-only', item: tool, message };
}

function homeAssistantFault(data: Mapping, { endpoints, variables }: Surroundings): CallFault | undefined {
  const inConfig = variables.HASS_URL ? undefined : data.get('HASS_URL');
  const isBadInConfig = typeof inConfig === 'string' && !/^(?:https?:\/\/|\$\{)/iu.test(inConfig.trim());
  if (!isBadInConfig && (!endpoints.homeassistant || endpoints.homeassistant.origin)) return undefined;
  const file = variables.HASS_URL?.file;
  return {
    cause: 'address',
    tools: homeAssistantCheck.tools,
    message: say('finding.address-unusable.homeassistant'),
    at: isBadInConfig ? ['HASS_URL'] : [],
    file,
    isInFiles: isBadInConfig || file !== undefined,
  };
}

function backendAddressFault(facts: Facts, name: (typeof ADDRESSES)[number]): CallFault | undefined {
  const { minLength, hasScheme, file, inConfig } = facts.surroundings.variables[name] ?? {};
  if (!minLength || hasScheme !== false) return undefined;
  const callers = {
    SEARXNG_URL: backendOf(facts, 'web_search')?.name === 'searxng' ? ['web_search'] : [],
    CAMOFOX_URL: usesCamofox(facts) ? STEP_TOOLS : [],
  };
  return {
    cause: 'address',
    tools: callers[name],
    message: say('finding.address-unusable.backend', { name }),
    at: inConfig ? [name] : [],
    item: name,
    file,
    isInFiles: inConfig || file !== undefined,
  };
}

export function callFaultsIn(data: Mapping, surroundings: Surroundings, catalog: Catalog): CallFault[] {
  const facts = new Facts(data, inGateway(data, surroundings), catalog);
  return [
    webBackendFault(facts, 'web_search'),
    webBackendFault(facts, 'web_extract'),
    homeAssistantFault(data, surroundings),
    ...ADDRESSES.map((name) => backendAddressFault(facts, name)),
  ].filter((fault) => fault !== undefined);
}

export const MEMORY_STORE_PATH: Path = ['memory', 'memory_enabled'];

/** Whether Hermes offers `memory` with both its stores off, so that each call of it fails. */
export function hasNoMemoryStore(data: Mapping, catalog: Catalog): boolean {
  const stores = [MEMORY_STORE_PATH, ['memory', 'user_profile_enabled']].map((path) => getIn(data, path));
  return (
    stores.every((value) => value !== undefined && !isTruthy(value)) && !hasRule(catalog, 'mayDropStorelessMemory')
  );
}
