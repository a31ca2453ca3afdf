import { YES } from '../../host/surroundings';
import { say } from '../../messages';
import type { Facts } from '../facts';
import { platformsInUse } from '../platforms';
import { chosenBy, fromPlugin, missing, ready, type Verdict } from '../verdict';
import { prefixed, type Check } from './check';

const SESSION_FLAGS = ['HERMES_INTERACTIVE', 'HERMES_GATEWAY_SESSION', 'HERMES_EXEC_ASK'] as const;

/** `cronjob` needs one of Hermes' session variables. Every way of starting Hermes sets one, except ACP. */
function cronjob(facts: Facts): Verdict {
  const flag = SESSION_FLAGS.find((name) => YES.includes(facts.word(name)));
  if (flag) return facts.variable(flag);
  return { ...ready(say('capability.cronjob.source')), statusOn: { acp: 'missing' } };
}

/** Yuanbao's tools use the gateway's own connection to Yuanbao, so they work in no other process. */
function yuanbao(facts: Facts): Verdict {
  const source = say('capability.yuanbao.source');
  return platformsInUse(facts.data, facts.surroundings).includes('yuanbao')
    ? { ...ready(source), statusOn: { cli: 'missing', tui: 'missing', desktop: 'missing', acp: 'missing' } }
    : { ...missing(source, say('capability.yuanbao.fix', { file: facts.envFile })), statusOn: { yuanbao: 'ready' } };
}

function reactions(facts: Facts): Verdict {
  const key = 'display.message_reactions';
  return (
    facts.setting(key) ??
    chosenBy(key, missing(say('capability.reactions.off'), say('capability.reactions.fix'), say('capability.off')))
  );
}

/** A memory provider or a context engine brings its tools at run time, so no catalog names them. */
const pluginAt = (key: string, builtIn: string) => (facts: Facts) =>
  ['', builtIn].includes(facts.choice(key)) ? undefined : fromPlugin(key);

export const sessionChecks: readonly Check[] = [
  { id: 'cronjob', tools: ['cronjob', 'cronjob_manage'], judge: cronjob },
  {
    id: 'yuanbao',
    tools: prefixed('yb_', 'query_group_info query_group_members search_sticker send_dm send_sticker'),
    judge: yuanbao,
  },
  { id: 'reactions', tools: ['react_to_message'], extra: true, judge: reactions },
  { id: 'memory_provider', tools: [], judge: pluginAt('memory.provider', 'builtin') },
  { id: 'context_engine', tools: [], judge: pluginAt('context.engine', 'compressor') },
];
