import { useMutation } from '@tanstack/react-query';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { Button } from '../../ui/controls';
import { closePopoverAround } from '../../ui/Popover';
import { showUpdate } from './UpdateDialog';

export function ReleaseChoice({ catalog, isAnswered }: { catalog: ReadyBoard['catalog']; isAnswered: boolean }) {
  const { t } = useWording();
  const { board } = useBackend();
  const { version, pickedBy, choices } = catalog;
  const choosing = useMutation({ mutationFn: (version?: string) => board.chooseCatalog({ version }) });
  return (
    <div className="tb-stack tb-catalog-release">
      <label className="tb-cluster">
        <strong>{t('ui.catalog.title')}</strong>
        <select
          className="tb-input"
          value={pickedBy === 'user' ? version : ''}
          disabled={pickedBy === 'file'}
          onChange={(event) => choosing.mutate(event.target.value || undefined)}
        >
          <option value="">{t('ui.catalog.automatic')}</option>
          {choices.toReversed().map((choice) => (
            <option key={choice.version} value={choice.version}>
              {choice.verified ? choice.version : t('hermes.unverified-release', { version: choice.version })}
            </option>
          ))}
        </select>
      </label>
      {!isAnswered && <p className="tb-hint">{t(`ui.catalog.pickedBy.${pickedBy}`, { version })}</p>}
      <Button
        onClick={({ currentTarget }) => {
          closePopoverAround(currentTarget);
          showUpdate();
        }}
      >
        {t('releases.open')}
      </Button>
    </div>
  );
}
