import type { Place } from '../../../shared/host/host';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/layout';
import { openPlace } from '../place';
import { DraftKept } from './DraftKept';
import './start.css';

const CHOICES = [
  { kind: 'dialog', icon: 'file' },
  { kind: 'create', icon: 'plus' },
  { kind: 'example', icon: 'play' },
] as const;

export function FirstScreen({ place }: { place: Place }) {
  const { t, rich } = useWording();
  const { shell } = useBackend();
  return (
    <Page centred title={t('ui.start.title')} intro={t('ui.start.intro')}>
      <div className="tb-stack">
        {shell &&
          CHOICES.map(({ kind, icon }) => (
            <button key={kind} type="button" className="tb-choice" onClick={() => openPlace(shell, { kind })}>
              <Icon name={icon} />
              <strong>{t(`ui.start.${kind}`)}</strong>
              <span className="tb-soft">{t(`ui.start.${kind}Hint`)}</span>
            </button>
          ))}
      </div>
      <p className="tb-soft">{rich('ui.start.looked', { path: place.configPath })}</p>
      <DraftKept />
    </Page>
  );
}
