import { isTruthy } from '../../config/data';
import { say } from '../../messages';
import type { Facts } from '../facts';
import { anyOf, chosenBy, fromPlugin, ready, whenMissing, type Verdict } from '../verdict';
import { CHOICES } from '../wanted';
import type { Check } from './check';

const BACKEND_KEYS = ['web.backend', 'web.search_backend', 'web.extract_backend'];
/** The bundled backends that can also read a page. */
const EXTRACTING = ['exa', 'firecrawl', 'keenable', 'parallel', 'tavily'];

const isBundled = (backend: string) => CHOICES['web.backend'].includes(backend);

/** Releases with a free tier fall back to it, and let Tavily run without a key wherever it is named. */
function freeTier(facts: Facts): Verdict | undefined {
  const allowed = facts.value('web.keyless_fallback');
  const free = allowed === undefined || isTruthy(allowed) || BACKEND_KEYS.some((key) => facts.choice(key) === 'tavily');
  if (free) return ready(say('capability.web.keyless'));
  return facts.isSet('KEENABLE_API_KEY') ? facts.variable('KEENABLE_API_KEY') : undefined;
}

/** Releases without a free tier offer the web tools as soon as a backend is named, even if its key is missing. */
function namedBackend(facts: Facts): Verdict | undefined {
  const key = BACKEND_KEYS.find((candidate) => {
    const backend = facts.choice(candidate);
    return candidate === 'web.extract_backend' ? EXTRACTING.includes(backend) : isBundled(backend);
  });
  return key ? chosenBy(key, ready(say('capability.web.named', { key }))) : undefined;
}

function pluginBackend(facts: Facts): Verdict | undefined {
  const key = BACKEND_KEYS.find((candidate) => facts.choice(candidate) && !isBundled(facts.choice(candidate)));
  return key ? fromPlugin(key) : undefined;
}

function web(facts: Facts): Verdict {
  const keys = facts.variable(
    'EXA_API_KEY',
    'PARALLEL_API_KEY',
    'TAVILY_API_KEY',
    'FIRECRAWL_API_KEY',
    'FIRECRAWL_API_URL',
    'SEARXNG_URL',
    'BRAVE_SEARCH_API_KEY',
    'XAI_API_KEY',
  );
  const verdict = anyOf(
    keys,
    facts.login('xai-oauth'),
    facts.package('ddgs'),
    facts.file('keylessWeb') ? freeTier(facts) : namedBackend(facts),
    pluginBackend(facts),
    facts.nous,
  );
  return whenMissing(verdict, {
    summary: say('capability.missing'),
    fix: say('capability.web.fix', { file: facts.envFile }),
  });
}

export const webCheck: Check = { id: 'web', tools: ['web_search', 'web_extract'], judge: web };
