import { useMutation } from '@tanstack/react-query';
import type { CapabilityView, EndpointStatus } from '../../../shared/capabilities/types';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { Button } from '../../ui/controls';
import { Names } from '../../ui/Few';
import { Section } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import './capabilities.css';

export function CapabilityDetails({ capability, titled }: { capability: CapabilityView; titled?: boolean }) {
  const { t, rich } = useWording();
  const { id, title, source, line, endpoint, tools, fix } = capability;
  return (
    <div className="tb-stack tb-roomy tb-capability">
      <div className="tb-stack">
        {titled && <h2>{t(title)}</h2>}
        <p>
          {rich(source)} {line !== undefined && <span className="tb-soft">{t('ui.capability.line', { line })}</span>}
        </p>
        {endpoint && <Endpoint id={id} endpoint={endpoint} />}
      </div>
      <Section title={t('ui.capability.unlocks')}>
        <Names names={tools} />
      </Section>
      {fix && (
        <Section title={t('ui.capability.fix')}>
          <p>{rich(fix)}</p>
        </Section>
      )}
    </div>
  );
}

const ENDPOINT_TONE = { untested: 'quiet', answers: 'good', rejected: 'warning', fails: 'warning' } as const;

function Endpoint({ id, endpoint }: { id: string; endpoint: EndpointStatus }) {
  const { t, rich } = useWording();
  const backend = useBackend();
  const test = useMutation({
    mutationFn: () => backend.board.capabilities({ test: id }),
  });
  const button = (
    <Button disabled={test.isPending} onClick={() => test.mutate()}>
      {t(test.isPending ? 'ui.capability.testing' : 'ui.capability.test')}
    </Button>
  );
  return (
    <Notice tone={ENDPOINT_TONE[endpoint.state]} role="status" buttons={button}>
      {rich(endpoint.message)}
    </Notice>
  );
}
