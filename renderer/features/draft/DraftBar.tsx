import { memo } from 'react';
import { powersOf } from '../../../shared/contract/tool-summary';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { discard, redo, undo, useDraft, useDraftAfterTick } from '../../state/draft';
import { notify } from '../../state/notice';
import { usePreview } from '../../state/preview';
import { capitalised, columnsOf } from '../../state/columns';
import { openReview } from '../../state/view';
import { Badge, Button } from '../../ui/controls';
import './draft.css';
import { summarise } from './summarise';

/** Discards the draft. The bar and its Undo button disappear with the draft, so a notice offers Undo instead. */
function discardWithNotice() {
  const { draft } = useDraft.getState();
  discard();
  const action = { label: { id: 'ui.draft.undo' }, intents: draft } as const;
  notify({ tone: 'quiet', message: { id: 'ui.draft.discarded' }, action });
}

/** What the draft does, as far as the board has answered. */
const Effects = memo(function Effects({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const preview = usePreview()?.preview;
  const refused = preview?.refusals.length ?? 0;
  const sentences = [
    ...(refused > 0 ? [t('ui.draft.refused', { count: refused })] : []),
    ...(preview?.changesAnything ? summarise(preview, columnsOf(board)).map((each) => capitalised(t(each))) : []),
  ].join(' ');
  const gained = preview?.effects.flatMap((effect) => effect.gained) ?? [];
  const [power] = powersOf(gained, board.groups);
  // The badge comes before the sentences, because long sentences are cut off at their end.
  return (
    <>
      {power && <Badge tone="warning">{t('ui.draft.power', { power: { id: `power.${power}` } })}</Badge>}{' '}
      <span title={sentences}>{sentences}</span>
    </>
  );
});

/**
 * The bar with the unsaved changes. Without a draft it takes no room, but stays mounted so that screen readers announce
 * the next change.
 */
export function DraftBar({ board }: { board: ReadyBoard }) {
  const counts = useDraftAfterTick(({ draft, past, future }) => ({
    steps: draft.length,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
  }));
  return <Bar board={board} {...counts} />;
}

interface BarProps {
  board: ReadyBoard;
  steps: number;
  canUndo: boolean;
  canRedo: boolean;
}

const Bar = memo(function Bar({ board, steps, canUndo, canRedo }: BarProps) {
  const { t } = useWording();
  const isDirty = steps > 0;

  return (
    <footer className={isDirty ? 'tb-cluster tb-draft-bar' : 'tb-no-draft'}>
      <p role="status" className="tb-draft-summary">
        {isDirty ? (
          <>
            <strong>{t('ui.draft.unsaved')}</strong> <Effects board={board} />
            {/* A step can leave the sentences unchanged. This count does change, so screen readers
                still announce the step. */}
            <span className="tb-unseen"> {t('ui.draft.size', { count: steps })}</span>
          </>
        ) : (
          t('ui.draft.clean')
        )}
      </p>
      {isDirty && (
        <div className="tb-cluster">
          <Button disabled={!canUndo} onClick={undo}>
            {t('ui.draft.undo')}
          </Button>
          <Button disabled={!canRedo} onClick={redo}>
            {t('ui.draft.redo')}
          </Button>
          <Button onClick={discardWithNotice}>{t('ui.draft.discard')}</Button>
          <Button variant="primary" onClick={openReview}>
            {t('ui.draft.review')}
          </Button>
        </div>
      )}
    </footer>
  );
});
