import type { Mapping } from '../config/data';
import type { Surroundings } from '../host/surroundings';
import { say } from '../messages';
import { browserChecks } from './checks/browser';
import type { Check } from './checks/check';
import { computerChecks } from './checks/computer';
import { mediaChecks } from './checks/media';
import { homeAssistantCheck, serviceChecks } from './checks/services';
import { sessionChecks } from './checks/session';
import { speechCheck } from './checks/speech';
import { webCheck } from './checks/web';
import { xaiCheck } from './checks/xai';
import { Facts } from './facts';
import type { Capability } from './types';
import { ready } from './verdict';

const CHECKS: readonly Check[] = [
  xaiCheck,
  homeAssistantCheck,
  ...browserChecks,
  webCheck,
  ...computerChecks,
  ...mediaChecks,
  speechCheck,
  ...serviceChecks,
  ...sessionChecks,
];

/** Each of Hermes' availability checks. `whatIf` names the capabilities to treat as ready. */
export function assess(data: Mapping, surroundings: Surroundings, whatIf: readonly string[]): readonly Capability[] {
  const real = new Facts(data, surroundings);
  const canPretend = (check: Check) => check.pretend !== undefined && check.judge(real)?.status === 'missing';
  const pretended = CHECKS.filter((check) => whatIf.includes(check.id) && canPretend(check));
  const variables = pretended.flatMap((check) => check.pretend ?? []);
  const facts = new Facts(data, surroundings, variables);

  return CHECKS.flatMap((check) => {
    const { id, tools, extra } = check;
    const title = say(`capability.${id}.title`);
    const isPretended = pretended.includes(check);
    const verdict = isPretended
      ? ready(say('capability.pretended.source'), say('capability.pretended', { title }))
      : check.judge(facts);
    if (!verdict) return [];
    const badge = verdict.badge ?? say(`capability.${id}.badge`);
    return [{ ...verdict, id, title, badge, tools, extra, canPretend: canPretend(check), pretended: isPretended }];
  });
}
