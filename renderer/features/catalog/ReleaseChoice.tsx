import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useClient } from '../../state/context';
import { attempt } from '../../state/notice';

export function ReleaseChoice({ catalog, isAnswered }: { catalog: ReadyBoard['catalog']; isAnswered: boolean }) {
  const { t } = useWording();
  const { backend, reload } = useClient();
  const { version, pickedBy, choices } = catalog;
  const choose = (chosen: string) =>
    attempt(backend.board.chooseCatalog({ version: chosen || undefined }).finally(reload));
  return (
    <div className="tb-stack tb-catalog-release">
      <label>
        <strong>{t('ui.catalog.title')}</strong>
        <select
          className="tb-input"
          value={pickedBy === 'user' ? version : ''}
          disabled={pickedBy === 'file'}
          onChange={(event) => choose(event.target.value)}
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
    </div>
  );
}
