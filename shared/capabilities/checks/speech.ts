import { getIn, isMapping } from '../../config/data';
import { say } from '../../messages';
import type { Facts } from '../facts';
import { allOf, anyOf, chosenBy, fromPlugin, ready, type Verdict } from '../verdict';
import type { Check } from './check';
import { xaiCredentials } from './xai';

/** MiniMax's global key also works for the Chinese region, but the Chinese key does not work globally. */
function minimaxKey(facts: Facts): Verdict {
  const isGlobal = facts.choice('tts.minimax.region') === 'global';
  return isGlobal ? facts.variable('MINIMAX_API_KEY') : facts.variable('MINIMAX_API_KEY', 'MINIMAX_CN_API_KEY');
}

function ownProvider(facts: Facts, name: string): Verdict {
  const settings = [
    ['tts', 'providers', name],
    ['tts', name],
  ]
    .map((path) => getIn(facts.data, path))
    .find(isMapping);
  const command = getIn(settings, ['command']);
  const runsCommand =
    typeof command === 'string' && command.trim() && (getIn(settings, ['type']) || 'command') === 'command';
  return runsCommand ? ready(say('capability.tts.command')) : fromPlugin('tts.provider');
}

function provider(facts: Facts): Verdict {
  const name = facts.choice('tts.provider') || 'edge';
  switch (name) {
    case 'edge':
      return anyOf(facts.lazyPackage('edge_tts'), facts.package('neutts'));
    case 'elevenlabs':
      return allOf(anyOf(facts.variable('ELEVENLABS_API_KEY'), facts.storedKey(name)), facts.lazyPackage(name));
    case 'mistral':
      return allOf(anyOf(facts.variable('MISTRAL_API_KEY'), facts.storedKey(name)), facts.lazyPackage('mistralai'));
    case 'openai':
      return anyOf(
        facts.variable('VOICE_TOOLS_OPENAI_KEY', 'OPENAI_API_KEY'),
        facts.setting('tts.openai.api_key'),
        facts.storedKey('openai-api'),
        facts.nous,
      );
    case 'deepinfra':
      return anyOf(facts.variable('DEEPINFRA_API_KEY'), facts.storedKey(name));
    case 'gemini':
      return anyOf(facts.variable('GEMINI_API_KEY', 'GOOGLE_API_KEY'), facts.storedKey(name));
    case 'minimax':
      return anyOf(minimaxKey(facts), facts.storedKey(name));
    case 'xai':
      return xaiCredentials(facts);
    case 'kittentts':
    case 'neutts':
    case 'piper':
      return facts.package(name);
    default:
      return ownProvider(facts, name);
  }
}

export const speechCheck: Check = {
  id: 'tts',
  tools: ['text_to_speech'],
  judge: (facts) => chosenBy('tts.provider', provider(facts)),
};
