import { say } from '../../messages';
import type { Facts } from '../facts';
import { allOf, anyOf, chosenBy, fromPlugin, missing, unknown, whenMissing, type Verdict } from '../verdict';
import { CHOICES } from '../wanted';
import { prefixed, type Check } from './check';
import { xaiCredentials } from './xai';

/** Hermes tries a long chain of model providers for vision. Only the last of them can be judged from files. */
function vision(facts: Facts): Verdict {
  return facts.isSet('OPENROUTER_API_KEY')
    ? facts.variable('OPENROUTER_API_KEY')
    : unknown(say('capability.vision.unknown'));
}

function imageProvider(facts: Facts): Verdict | undefined {
  switch (facts.choice('image_gen.provider')) {
    case '':
    case 'fal':
    case 'nous':
      return undefined;
    case 'deepinfra':
      return facts.variable('DEEPINFRA_API_KEY');
    case 'krea':
      return anyOf(facts.variable('KREA_API_KEY'), facts.nous);
    case 'openai':
      return facts.variable('OPENAI_API_KEY');
    case 'openai-codex':
      return facts.login('openai-codex');
    case 'openrouter':
      return anyOf(facts.variable('OPENROUTER_API_KEY'), facts.storedKey('openrouter'));
    case 'xai':
      return xaiCredentials(facts);
    default:
      return fromPlugin('image_gen.provider');
  }
}

function image(facts: Facts): Verdict {
  const fal = allOf(anyOf(facts.variable('FAL_KEY'), facts.nous), facts.lazyPackage('fal_client'));
  const provider = imageProvider(facts);
  return provider ? anyOf(chosenBy('image_gen.provider', provider), fal) : fal;
}

/** Video generation is ready with the key of any provider, even one that the config has not chosen. */
function video(facts: Facts): Verdict {
  const provider = facts.choice('video_gen.provider');
  const plugin =
    provider && !CHOICES['video_gen.provider'].includes(provider) ? fromPlugin('video_gen.provider') : undefined;
  const verdict = anyOf(
    facts.variable('FAL_KEY', 'DEEPINFRA_API_KEY', 'XAI_API_KEY'),
    facts.login('xai-oauth'),
    facts.storedKey('xai'),
    facts.nous,
    plugin,
  );
  return whenMissing(verdict, {
    summary: say('capability.missing'),
    fix: say('capability.video_gen.fix', { file: facts.envFile }),
  });
}

function xaiVideo(facts: Facts): Verdict {
  if (facts.choice('video_gen.provider') === 'xai') return chosenBy('video_gen.provider', xaiCredentials(facts));
  const otherProvider = missing(say('capability.xai_video.other'), say('capability.xai_video.fix'));
  return allOf(chosenBy('video_gen.provider', otherProvider), xaiCredentials(facts));
}

function bfl(facts: Facts): Verdict {
  const login = facts.login('nous', ({ pooled, accessToken }) => !pooled && accessToken);
  return anyOf(login, facts.variable('TOOL_GATEWAY_USER_TOKEN'));
}

export const mediaChecks: readonly Check[] = [
  { id: 'vision', tools: ['vision_analyze', 'video_analyze', 'browser_vision'], judge: vision },
  { id: 'image_gen', tools: ['image_generate'], judge: image },
  { id: 'video_gen', tools: ['video_generate'], judge: video },
  { id: 'xai_video', tools: ['xai_video_edit', 'xai_video_extend'], extra: true, judge: xaiVideo },
  {
    id: 'bfl',
    tools: prefixed(
      'bfl_flux3_',
      'get_result image_to_video keyframes_to_video prompting_guide text_to_video video_continuation',
    ),
    judge: bfl,
  },
];
