import type { Place } from '../../../shared/board/host';
import type { BrokenBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBackend, useClient } from '../../state/context';
import { useDraft } from '../../state/draft';
import { attempt } from '../../state/notice';
import { Button } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/layout';
import { Notice, Problem } from '../../ui/Notice';
import { fileNameOf, openPlace } from '../place';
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

export function BrokenScreen({ board: { place, problem, consequence } }: { board: BrokenBoard }) {
  const { t, rich } = useWording();
  const { backend, reload } = useClient();
  const { shell } = backend;
  return (
    <Page centred title={t('ui.broken.title', { file: fileNameOf(place) })} intro={<code>{place.configPath}</code>}>
      <div className="tb-stack">
        <Notice tone="danger" role="alert">
          <Problem problem={problem} />
        </Notice>
        {consequence && <Notice tone="warning">{rich(consequence)}</Notice>}
      </div>
      <p>
        {t('ui.broken.next')} <DraftKept />
      </p>
      <div className="tb-cluster">
        {shell && <Button onClick={() => attempt(shell.revealConfig({}))}>{t('ui.place.reveal')}</Button>}
        {shell && <Button onClick={() => openPlace(shell, { kind: 'dialog' })}>{t('ui.place.open')}</Button>}
        <Button onClick={() => void reload()}>{t('ui.tryAgain')}</Button>
      </div>
    </Page>
  );
}

function DraftKept() {
  const { t } = useWording();
  return useDraft((state) => state.draft.length > 0) && <strong>{t('ui.broken.draftKept')}</strong>;
}
