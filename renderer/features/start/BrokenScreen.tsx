import type { BrokenBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useClient } from '../../state/context';
import { attempt } from '../../state/notice';
import { Button } from '../../ui/controls';
import { Page } from '../../ui/layout';
import { Notice, Problem } from '../../ui/Notice';
import { fileNameOf, openPlace } from '../place';
import { DraftKept } from './DraftKept';

export function BrokenScreen({ board: { place, problem, consequence, isUnused } }: { board: BrokenBoard }) {
  const { t, rich } = useWording();
  const { backend, reload } = useClient();
  const { shell } = backend;
  return (
    <Page
      centred
      title={t(isUnused ? 'ui.remote.title' : 'ui.broken.title', { file: fileNameOf(place) })}
      intro={<code>{place.configPath}</code>}
    >
      <div className="tb-stack">
        <Notice tone={isUnused ? 'warning' : 'danger'} role="alert">
          <Problem problem={problem} />
        </Notice>
        {consequence && <Notice tone="warning">{rich(consequence)}</Notice>}
      </div>
      <p>
        {t(isUnused ? 'ui.remote.next' : 'ui.broken.next')} <DraftKept />
      </p>
      <div className="tb-cluster">
        {shell && <Button onClick={() => attempt(shell.revealConfig({}))}>{t('ui.place.reveal')}</Button>}
        {shell && <Button onClick={() => openPlace(shell, { kind: 'dialog' })}>{t('ui.place.open')}</Button>}
        <Button onClick={() => void reload()}>{t('ui.tryAgain')}</Button>
      </div>
    </Page>
  );
}
