import { PATHS } from '../config/paths';
import { namesAt } from '../config/settings';
import type { Facts } from './facts';
import { anyOf, type Verdict } from './verdict';

/** Which backend each web tool calls. Hermes offers both tools as soon as any backend could serve one of them. */

const WEB_TOOLS = { web_search: 'web.search_backend', web_extract: 'web.extract_backend' } as const;
export type WebTool = keyof typeof WEB_TOOLS;

interface Backend {
  readonly name: string;
  readonly readsPages: boolean;
  readonly needs: (facts: Facts) => Verdict;
}

/** In the order in which Hermes tries them when none is named. */
const DETECTED: readonly Backend[] = [
  { name: 'tavily', readsPages: true, needs: (facts) => facts.variable('TAVILY_API_KEY') },
  { name: 'exa', readsPages: true, needs: (facts) => facts.variable('EXA_API_KEY') },
  { name: 'parallel', readsPages: true, needs: (facts) => facts.variable('PARALLEL_API_KEY') },
  {
    name: 'firecrawl',
    readsPages: true,
    needs: (facts) => anyOf(facts.variable('FIRECRAWL_API_KEY', 'FIRECRAWL_API_URL'), facts.nous),
  },
  { name: 'searxng', readsPages: false, needs: (facts) => facts.variable('SEARXNG_URL') },
  { name: 'brave-free', readsPages: false, needs: (facts) => facts.variable('BRAVE_SEARCH_API_KEY') },
  { name: 'ddgs', readsPages: false, needs: (facts) => facts.lazyPackage('ddgs') },
];
const BACKENDS: readonly Backend[] = [
  ...DETECTED,
  { name: 'xai', readsPages: false, needs: (facts) => anyOf(facts.variable('XAI_API_KEY'), facts.login('xai-oauth')) },
];

export interface BackendInUse extends Backend {
  /** The setting that names it, unless Hermes picks it by its key. */
  readonly key?: string;
  /** The entry of `plugins.disabled` that keeps it from loading. */
  readonly disabledAs?: string;
}

function chosen(facts: Facts, tool: WebTool): BackendInUse | undefined {
  for (const key of [WEB_TOOLS[tool], 'web.backend'].filter((each) => facts.choice(each))) {
    const backend = BACKENDS.find(({ name }) => name === facts.choice(key));
    // Hermes passes over a tool's own backend while that lacks its key.
    if (!backend || key === 'web.backend' || backend.needs(facts).status !== 'missing')
      return backend && { ...backend, key };
  }
  const first = DETECTED.find(({ needs }) => needs(facts).status !== 'missing');
  return first?.needs(facts).status === 'ready' ? first : undefined;
}

/** The backend that a web tool calls. Undefined if it is a plugin's, or if the files cannot tell. */
export function backendOf(facts: Facts, tool: WebTool): BackendInUse | undefined {
  const backend = chosen(facts, tool);
  if (!backend) return undefined;
  const spellings = [`web/${backend.name.replace('-', '_')}`, `web-${backend.name}`];
  const disabledAs = namesAt(facts.data, PATHS.disabledPlugins).find((name) => spellings.includes(name));
  return { ...backend, disabledAs };
}
