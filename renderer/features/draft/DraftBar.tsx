import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { discard, redo, undo, useDraft } from '../../state/draft';
import { usePreview } from '../../state/queries';
import { columnsOf } from '../../state/surfaces';
import { openReview } from '../../state/view';
import { Button } from '../../ui/controls';
import './draft.css';
import { summarise } from './summarise';

/** A sentence may start with "all platforms". */
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export function DraftBar({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const { answer, draft, isDirty } = usePreview();
  const canUndo = useDraft((state) => state.past.length > 0);
  const canRedo = useDraft((state) => state.future.length > 0);
  const preview = answer?.preview;
  const refused = preview?.refusals.length ?? 0;
  const sentences = [
    ...(refused > 0 ? [t('ui.draft.refused', { count: refused })] : []),
    ...(preview?.changesAnything
      ? summarise(preview.effects, columnsOf(board)).map((each) => capitalised(t(each)))
      : []),
  ].join(' ');

  return (
    <footer className="tb-cluster tb-draft-bar" data-dirty={isDirty || undefined}>
      <p role="status" className="tb-draft-summary">
        {isDirty ? <strong>{t('ui.draft.unsaved')}</strong> : <span>{t('ui.draft.clean')}</span>}{' '}
        {isDirty && <span title={sentences}>{sentences}</span>}
        {/* The sentences can stay the same through a step, which would then pass unannounced. */}
        {isDirty && <span className="tb-unseen"> {t('ui.draft.size', { count: draft.length })}</span>}
      </p>
      {!isDirty && (
        <code className="tb-draft-path tb-clip" title={board.place.configPath}>
          {board.place.configPath}
        </code>
      )}
      <div className="tb-cluster">
        <Button disabled={!canUndo} onClick={undo}>
          {t('ui.draft.undo')}
        </Button>
        <Button disabled={!canRedo} onClick={redo}>
          {t('ui.draft.redo')}
        </Button>
        <Button disabled={!isDirty} onClick={discard}>
          {t('ui.draft.discard')}
        </Button>
        <Button variant="primary" disabled={!isDirty} onClick={openReview}>
          {t('ui.draft.review')}
        </Button>
      </div>
    </footer>
  );
}
