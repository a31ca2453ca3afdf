import { say, sentences } from '../../messages';
import type { Facts } from '../facts';
import { anyOf, unknown, whenMissing, type Verdict } from '../verdict';
import type { Check } from './check';

/** The credentials that xAI's tools accept. Only some of them also make Hermes switch `x_search` on by itself. */
export const xaiCredentials = (facts: Facts): Verdict =>
  anyOf(facts.variable('XAI_API_KEY'), facts.login('xai-oauth'), facts.storedKey('xai'));

function xai(facts: Facts): Verdict {
  const whole = facts.surroundings.logins.filter(
    (login) => login.provider === 'xai-oauth' && login.accessToken && login.refreshToken,
  );
  const selecting = anyOf(facts.variable('XAI_API_KEY'), facts.loginAmong('xai-oauth', whole));
  const accepted = xaiCredentials(facts);
  const verdict =
    selecting.status === 'missing' && accepted.status === 'ready'
      ? { ...unknown(sentences(accepted.source, say('capability.xai.partial'))), selectsNothing: true }
      : selecting;
  return whenMissing(
    { ...verdict, summary: say(`capability.xai.${verdict.status}`) },
    { fix: say('capability.xai.fix', { file: facts.envFile }) },
  );
}

export const xaiCheck: Check = { id: 'xai', tools: ['x_search'], judge: xai };
