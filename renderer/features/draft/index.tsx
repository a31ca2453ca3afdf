import type { Effect, ReadyBoard, SurfaceView } from '../../../shared/contract/views';
import type { Message } from '../../../shared/messages';
import { useWording } from '../../i18n';
import { discard, redo, undo, useDraft } from '../../state/draft';
import { dismissNotice, useNotice } from '../../state/notice';
import { usePreview } from '../../state/queries';
import { fewLabelsOf } from '../../state/surfaces';
import { openReview } from '../../state/view';
import { ActionButton, Button, IconButton } from '../../ui/controls';
import { Notice } from '../../ui/Notice';
import './draft.css';

export function DraftBar({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const { answer, isDirty } = usePreview();
  const canUndo = useDraft((state) => state.past.length > 0);
  const canRedo = useDraft((state) => state.future.length > 0);
  const preview = answer?.preview;
  const refused = preview?.refusals.length ?? 0;
  const sentences = [
    ...(refused > 0 ? [t('ui.draft.refused', { count: refused })] : []),
    ...(preview?.changesAnything ? summarise(preview.effects, board.surfaces).map((sentence) => t(sentence)) : []),
  ].join(' ');

  return (
    <footer className="tb-draft-bar">
      <p role="status" className="tb-draft-summary">
        {isDirty ? <strong>{t('ui.draft.unsaved')}</strong> : <span>{t('ui.draft.clean')}</span>}{' '}
        {isDirty && <span title={sentences}>{sentences}</span>}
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

function summarise(effects: readonly Effect[], surfaces: readonly SurfaceView[]): Message[] {
  if (effects.length === 0) return [{ id: 'ui.effects.none' }];
  const changed = effects.flatMap((effect) => effect.surfaces);
  const subject = { platforms: fewLabelsOf(changed, surfaces), count: changed.length };
  const rest: Message[] = changed.length < surfaces.length ? [{ id: 'ui.draft.noOthers' }] : [];
  if (effects.length > 1) return [{ id: 'ui.draft.several', values: subject }, ...rest];

  const { gained, lost, tokens } = effects[0]!;
  const id = lost.length === 0 ? 'ui.draft.gains' : gained.length === 0 ? 'ui.draft.loses' : 'ui.draft.swaps';
  return [{ id, values: { ...subject, gained: gained.length, lost: lost.length, tokens: Math.abs(tokens) } }, ...rest];
}

/** The region stays in the page, so that what appears in it is announced. */
export function LastOutcome() {
  const { t, rich } = useWording();
  const { notice } = useNotice();
  return (
    <div role="status" className="tb-outcome">
      {notice && (
        <Notice
          banner
          tone={notice.tone}
          buttons={
            <>
              {notice.action && <ActionButton action={notice.action} />}
              <IconButton icon="cross" label={t('ui.dismiss')} onClick={dismissNotice} />
            </>
          }
        >
          <strong>{rich(notice.message)}</strong>
          {notice.details?.map((detail, index) => (
            <span key={index}> {rich(detail)}</span>
          ))}
        </Notice>
      )}
    </div>
  );
}
