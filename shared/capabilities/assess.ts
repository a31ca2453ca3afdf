import { hasRule, type Catalog } from '../catalog/catalog';
import { DEFAULT_RELEASE } from '../catalog/releases';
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
import { inGateway } from './gateway-variables';
import type { Capability } from './types';
import type { Verdict } from './verdict';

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

const OUTSIDE_THE_GATEWAY = ['cli', 'tui', 'desktop', 'acp'];

/**
 * A check's verdict in the gateway. Only the gateway has the variables of config.yaml and of its service, so the other
 * processes may get another verdict, which goes in `statusOn`.
 */
function judged(check: Check, gateway: Facts, local: Facts): Verdict | undefined {
  const [verdict, other] = [check.judge(gateway), check.judge(local)];
  if (!verdict || !other || verdict.status === other.status) return verdict;
  const statusOn = Object.fromEntries(OUTSIDE_THE_GATEWAY.map((key) => [key, other.statusOn?.[key] ?? other.status]));
  return { ...verdict, statusOn: { ...verdict.statusOn, ...statusOn } };
}

/** The result of each of Hermes' availability checks that bears on this config. */
export function assess(
  data: Mapping,
  surroundings: Surroundings,
  catalog: Catalog = DEFAULT_RELEASE.catalog,
): readonly Capability[] {
  const gateway = new Facts(data, inGateway(data, surroundings), catalog);
  const local = hasRule(catalog, 'gatewayServesLocalChats') ? gateway : new Facts(data, surroundings, catalog);

  return CHECKS.flatMap((check) => {
    const { id, tools, extra } = check;
    const verdict = judged(check, gateway, local);
    if (!verdict) return [];
    const badge = verdict.badge ?? say(`capability.${id}.badge`);
    return [{ ...verdict, id, title: say(`capability.${id}.title`), badge, tools, extra }];
  });
}
