import { hasRule } from '../../catalog/catalog';
import { YES } from '../../host/surroundings';
import { say, sentences } from '../../messages';
import type { Facts } from '../facts';
import { configuredCdpUrl } from '../query';
import { allOf, anyOf, fromPlugin, missing, ready, whenMissing, type Verdict } from '../verdict';
import { prefixed, type Check } from './check';

const BACKEND = ['browser', 'backend'];
const CDP_TOOLS = ['browser_cdp', 'browser_dialog'];

function cdp(facts: Facts): Verdict {
  const variable = facts.variable('BROWSER_CDP_URL');
  const verdict = anyOf(variable, configuredCdpUrl(facts.data) ? facts.setting('browser.cdp_url') : undefined);
  const summary = say(`capability.cdp.${verdict.status}`);
  return whenMissing(
    { ...verdict, summary },
    {
      source: sentences(say('capability.setting.absent', { key: 'browser.cdp_url' }), variable.source),
      fix: say('capability.cdp.fix'),
    },
  );
}

const hasOneDriver = ({ catalog }: Facts): boolean => hasRule(catalog, 'browserHasOneDriver');

/** Hermes uses Camofox when `CAMOFOX_URL` is set. Naming it as the cloud provider does nothing. */
export const usesCamofox = (facts: Facts): boolean => facts.isSet('CAMOFOX_URL') && cdp(facts).status !== 'ready';
const namesCamofox = (facts: Facts): boolean => facts.choice('browser.cloud_provider') === 'camofox';

/** YAML reads a bare `off` as false and `on` as true, and Hermes allows for both. */
function backendOf(facts: Facts): string {
  const value = facts.value('browser.backend');
  if (typeof value !== 'boolean') return facts.choice('browser.backend');
  return value ? '' : 'off';
}

function browserUse(facts: Facts): Verdict {
  if (hasRule(facts.catalog, 'browserDriverIsBuiltIn')) return ready(say('capability.browser_exec.built-in'));
  if (usesCamofox(facts) && !hasOneDriver(facts))
    return missing(say('capability.browser.camofox'), say('capability.browser_exec.camofox.fix'));
  const backend = hasOneDriver(facts) ? '' : backendOf(facts);
  const fix = say('capability.browser_exec.fix');
  if (backend === 'browser-use') return { ...ready(say('capability.browser_exec.chosen')), setting: BACKEND };
  if (backend) return { ...missing(say('capability.browser_exec.off'), fix, say('capability.off')), setting: BACKEND };
  const keyCounts =
    ['', 'browser-use'].includes(facts.choice('browser.cloud_provider')) &&
    !YES.includes(facts.choice('browser.use_gateway'));
  return anyOf(facts.program('browserUse', 'uvx', fix), keyCounts ? facts.variable('BROWSER_USE_API_KEY') : undefined);
}

function localBrowser(facts: Facts): Verdict {
  const chosen = facts.choice('browser.engine');
  const engine = ['', 'auto'].includes(chosen) ? facts.word('AGENT_BROWSER_ENGINE') : chosen;
  if (engine === 'lightpanda') return ready(say('capability.browser.lightpanda'));
  return anyOf(
    facts.program('chromium', 'chromium', say('capability.browser.chromium.fix')),
    facts.file('playwrightChromium'),
  );
}

/** The browser that agent-browser would drive. */
function drivenBrowser(facts: Facts): Verdict {
  const browserUseCloud = anyOf(facts.variable('BROWSER_USE_API_KEY'), facts.nous);
  const browserbase = allOf(facts.variable('BROWSERBASE_API_KEY'), facts.variable('BROWSERBASE_PROJECT_ID'));
  if (facts.value('browser.cloud_provider') === undefined || namesCamofox(facts)) {
    return anyOf(localBrowser(facts), ...[browserUseCloud, browserbase].filter(({ status }) => status !== 'missing'));
  }
  const verdicts = new Map([
    ['local', localBrowser(facts)],
    ['browser-use', browserUseCloud],
    ['nous', browserUseCloud],
    ['browserbase', browserbase],
    ['firecrawl', facts.variable('FIRECRAWL_API_KEY')],
  ]);
  const verdict = verdicts.get(facts.choice('browser.cloud_provider') || 'local');
  return verdict ?? fromPlugin('browser.cloud_provider');
}

function browser(facts: Facts): Verdict {
  const replacement = browserUse(facts);
  if (replacement.status === 'ready') {
    const source = sentences(replacement.source, say('capability.browser.replaced'));
    return {
      ...missing(source, say('capability.browser.replaced.fix'), say('capability.browser.replaced.summary')),
      badge: say('capability.browser.replaced.badge'),
      setting: replacement.setting,
    };
  }
  const address = cdp(facts);
  const driven = allOf(
    facts.program('agentBrowser', 'agent-browser', say('capability.browser.driver.fix')),
    drivenBrowser(facts),
  );
  const verdict = usesCamofox(facts)
    ? ready(say('capability.browser.camofox'))
    : address.status === 'ready'
      ? address
      : anyOf(driven, address.status === 'unknown' ? address : undefined);
  // A Browser Use key would replace these tools with `browser_exec`, so they are unknown while that key is.
  return verdict.status === 'ready' && replacement.status === 'unknown' ? replacement : verdict;
}

function withCamofoxHint(facts: Facts, verdict: Verdict): Verdict {
  if (verdict.status !== 'missing' || !namesCamofox(facts) || facts.isSet('CAMOFOX_URL')) return verdict;
  const fix = sentences(say('capability.browser.camofox.no-address'), facts.variable('CAMOFOX_URL').fix);
  return { ...verdict, fix, setting: ['browser', 'cloud_provider'] };
}

/** The tools that drive a page step by step. */
export const STEP_TOOLS = prefixed(
  'browser_',
  'back click console get_images navigate press scroll snapshot type vision',
);

export const browserChecks: readonly Check[] = [
  { id: 'cdp', tools: CDP_TOOLS, extra: true, judge: cdp },
  {
    id: 'browser',
    tools: [...STEP_TOOLS, ...CDP_TOOLS],
    judge: (facts) => (hasOneDriver(facts) ? undefined : withCamofoxHint(facts, browser(facts))),
  },
  // From the release with one browser driver on, the step-by-step tools belong to the Camofox plugin.
  {
    id: 'browser',
    tools: STEP_TOOLS,
    judge: (facts) => (hasOneDriver(facts) ? facts.variable('CAMOFOX_URL') : undefined),
  },
  { id: 'browser_exec', tools: ['browser_exec'], extra: true, judge: browserUse },
];
