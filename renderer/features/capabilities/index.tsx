import type { CapabilityView } from '../../../shared/capabilities/types';
import type { Message } from '../../../shared/messages';
import { useWording } from '../../i18n';
import { useCapabilities } from '../../state/queries';
import { stopPretending, useView } from '../../state/view';
import { Button, Chip } from '../../ui/controls';
import { Notice } from '../../ui/Notice';
import { Popover } from '../../ui/Popover';
import { CapabilityDetails } from './CapabilityDetails';

export { CapabilityDetails };

export function lookOf({ status, pretended, endpoint }: CapabilityView) {
  if (pretended) return { tone: 'info', icon: 'question' } as const;
  if (status === 'missing' || endpoint?.state === 'fails') return { tone: 'warning', icon: 'alert' } as const;
  return status === 'ready'
    ? ({ tone: 'good', icon: 'check' } as const)
    : ({ tone: 'quiet', icon: 'question' } as const);
}

/** Once an endpoint has been tried, its answer says more than that its address is set. */
export function summaryOf({ title, summary, status, pretended, endpoint }: CapabilityView): Message {
  if (pretended || status !== 'ready' || !endpoint || endpoint.state === 'untested') return summary;
  return { id: `ui.capability.${endpoint.state}`, values: { title } };
}

export function CapabilityChips() {
  const { t } = useWording();
  return useCapabilities()
    ?.filter(({ featured }) => featured)
    .map((capability) => (
      <Popover
        key={capability.id}
        label={t(capability.title)}
        trigger={(props) => (
          <Chip {...lookOf(capability)} {...props}>
            {t(summaryOf(capability))}
          </Chip>
        )}
      >
        <CapabilityDetails capability={capability} titled />
      </Popover>
    ));
}

export function WhatIfBanner() {
  const { t } = useWording();
  const whatIf = useView((view) => view.whatIf);
  const titles = useCapabilities()?.flatMap(({ id, title }) => (whatIf.includes(id) ? [title] : []));
  if (!titles?.length) return null;
  return (
    <Notice banner tone="info" role="status" buttons={<Button onClick={stopPretending}>{t('ui.whatIf.stop')}</Button>}>
      <strong>{t('ui.whatIf.title')}</strong> {t('ui.whatIf.banner', { titles })}
    </Notice>
  );
}
