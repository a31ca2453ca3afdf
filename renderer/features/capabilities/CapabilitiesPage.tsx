import type { CapabilityView } from '../../../shared/capabilities/types';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useCapabilities } from '../../state/queries';
import { columnsOf, fewLabelsOf } from '../../state/columns';
import { searchFor } from '../../state/view';
import { Button } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { Page, Section } from '../../ui/layout';
import './capabilities.css';
import { CapabilityDetails } from './CapabilityDetails';
import { isFailing, lookOf, summaryOf } from './look';

const GROUPS = ['needed', 'failing', 'idle', 'unknown', 'ready', 'unneeded'] as const;

function groupOf({ status, needed, selectedOn, endpoint }: CapabilityView): (typeof GROUPS)[number] {
  if (isFailing(endpoint)) return 'failing';
  if (status === 'unknown') return 'unknown';
  if (status === 'missing') return needed ? 'needed' : 'unneeded';
  return selectedOn.length > 0 ? 'ready' : 'idle';
}

export function CapabilitiesPage({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const groups = Map.groupBy(useCapabilities() ?? [], groupOf);
  return (
    <Page title={t('prerequisites.title')} intro={t('prerequisites.intro')}>
      {GROUPS.filter((group) => groups.has(group)).map((group) => (
        <Section key={group} title={t(`prerequisites.${group}`)}>
          <div className="tb-card">
            {groups.get(group)!.map((capability) => (
              <Card key={capability.id} capability={capability} board={board} />
            ))}
          </div>
        </Section>
      ))}
    </Page>
  );
}

function Card({ capability, board }: { capability: CapabilityView; board: ReadyBoard }) {
  const { t } = useWording();
  const { title, selectedOn, waitingOn, tools } = capability;
  const { tone, icon } = lookOf(capability);
  const among = (keys: readonly string[]) => ({ platforms: fewLabelsOf(keys, columnsOf(board)) });
  return (
    <details className="tb-capability-row">
      <summary>
        <Icon name={icon} tone={tone} />
        <strong>{t(title)}</strong>
        <span className="tb-soft">{t(summaryOf(capability))}</span>
        <Icon name="down" />
      </summary>
      <CapabilityDetails capability={capability} />
      <p className="tb-soft">
        {selectedOn.length > 0 && `${t('prerequisites.selectedOn', among(selectedOn))} `}
        {waitingOn.length > 0 && `${t('prerequisites.waitingOn', among(waitingOn))} `}
        {selectedOn.length + waitingOn.length === 0 && `${t('prerequisites.selectedNowhere')} `}
        <Button variant="link" onClick={() => searchFor(tools[0] ?? '')}>
          {t('servers.showInMatrix')}
        </Button>
      </p>
    </details>
  );
}
