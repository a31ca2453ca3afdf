import type { HermesStatus } from '../../../shared/contract/hermes';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { Badge, DropButton } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { Popover } from '../../ui/Popover';
import './catalog.css';
import { Confirmation } from './Confirmation';
import { ReleaseChoice } from './ReleaseChoice';
import { useHermes } from './useHermes';

interface Props {
  catalog: ReadyBoard['catalog'];
}

function Label({ catalog, status }: Props & { status?: HermesStatus }) {
  const { t, rich } = useWording();
  if (status?.asking) return t('hermes.label.asking');
  if (status && (status.state !== 'unasked' || status.olderRules)) {
    const isConfirmed = status.state === 'confirmed';
    return (
      <>
        <Icon name={isConfirmed ? 'check' : 'alert'} tone={isConfirmed ? 'good' : 'warning'} />
        <span className="tb-clip">{rich(status.label)}</span>
      </>
    );
  }
  const isAssumed = catalog.pickedBy === 'default' || catalog.pickedBy === 'config';
  return (
    <>
      <span className="tb-clip">{t('ui.catalog.version', { version: status?.version ?? catalog.version })}</span>
      {isAssumed && <Badge tone="quiet">{t('ui.catalog.assumed')}</Badge>}
      {!catalog.verified && <Badge tone="warning">{t('ui.catalog.unverified')}</Badge>}
    </>
  );
}

/** Which release the matrix follows, and whether the installed Hermes agrees with it. */
export function CatalogPicker({ catalog }: Props) {
  const { t } = useWording();
  const { status, ask } = useHermes();
  const { version, folder } = status?.installation ?? {};
  return (
    <Popover
      label={t('ui.catalog.title')}
      placement="bottom-end"
      trigger={(props) => (
        <DropButton variant="quiet" aria-live="polite" {...props}>
          <Label catalog={catalog} status={status} />
        </DropButton>
      )}
    >
      <div className="tb-stack tb-roomy tb-catalog">
        <div className="tb-stack">
          <h2>{t('hermes.title')}</h2>
          {folder !== undefined && (
            <p className="tb-catalog-place">
              {version ? t('hermes.version', { version }) : t('hermes.no-version')}
              <code className="tb-soft">{folder}</code>
            </p>
          )}
          {status && <Confirmation status={status} onAsk={() => ask(false)} />}
        </div>
        <ReleaseChoice
          catalog={catalog}
          isAnswered={['confirmed', 'partial', 'differs'].includes(status?.state ?? '')}
        />
      </div>
    </Popover>
  );
}
