import * as sdk from '@hermes/plugin-sdk';
import { useWording } from '../i18n';
import { useDraft } from '../state/draft';
import { Notice } from '../ui/Notice';
import { explainAbsence } from './absence';
import type { Outage } from './relay';
import { usePolled } from './visibility';

export function OutageNotice({ outage: { kind, status = 'none' }, banner }: { outage: Outage; banner?: boolean }) {
  const { t, rich } = useWording();
  const isSaving = useDraft((state) => state.isSaving);
  // When requests reach another config, the panel opens that one at once, so no notice is needed.
  if (kind === 'another-config') return null;
  const mayPass = kind === 'slow' || kind === 'unreachable' || kind === 'crashed' || kind === 'hung';
  return (
    <Notice tone="warning" role="status" banner={banner}>
      <strong>{t(`panel.${kind}.title`, { status })}</strong> {mayPass && !isSaving && t('panel.keeps-trying')}{' '}
      {kind === 'absent' ? <WhyAbsent /> : kind !== 'slow' && kind !== 'unreachable' && rich(`panel.${kind}.advice`)}{' '}
      {isSaving && t('panel.save-waits')}
    </Notice>
  );
}

const askGateway = () => explainAbsence((...call) => sdk.host.request(...call));

function WhyAbsent() {
  const { t, rich } = useWording();
  const absence = usePolled(askGateway);
  if (!absence) return t('panel.absent.asking');
  return rich(`panel.absent.${absence.cause}`, { flag: absence.profile && ` --profile ${absence.profile}` });
}
