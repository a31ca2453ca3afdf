import { useWording } from '../../i18n';
import { dismissNotice, useNotice } from '../../state/notice';
import { reviewWith } from '../../state/view';
import { ActionButton, Button, IconButton } from '../../ui/controls';
import { Notice } from '../../ui/Notice';
import './draft.css';

/**
 * Shows the outcome of the user's last step. The live region is always mounted, so that screen readers announce what
 * appears in it.
 */
export function LastOutcome() {
  const { t, rich } = useWording();
  const { notice } = useNotice();
  const undo = notice?.undo;
  return (
    <div role="status" className="tb-outcome">
      {notice && (
        <Notice
          banner
          tone={notice.tone}
          buttons={
            <>
              {notice.action && <ActionButton action={notice.action} />}
              {undo && <Button onClick={() => reviewWith({ first: undo, last: [] })}>{t('ui.draft.undo')}</Button>}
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
