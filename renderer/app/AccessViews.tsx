import { create } from 'zustand';
import type { ReadyBoard } from '../../shared/contract/views';
import { ACCESS_PAGE, AccessPage, AlarmCount } from '../features/access';
import { ActivityView, WaitingCount } from '../features/activity';
import { ShareButton } from '../features/sharing';
import { useWording } from '../i18n';
import { showPage } from '../state/view';
import { Choice } from '../ui/Choice';
import './access-views.css';

const VIEWS = ['audit', 'activity'] as const;

const useAccessView = create<{ view: (typeof VIEWS)[number] }>(() => ({ view: 'audit' }));

export function showActivity() {
  useAccessView.setState({ view: 'activity' });
  showPage(ACCESS_PAGE);
}

/** The Access page, with its two views: who can do what, and who tried what. */
export function AccessViews({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const view = useAccessView((state) => state.view);
  return (
    <>
      <div className="tb-cluster tb-access-views">
        <Choice
          label={t('activity.views')}
          options={VIEWS}
          value={view}
          nameOf={(each) => t(each === 'audit' ? 'activity.view.audit' : 'activity.title')}
          onChange={(chosen) => useAccessView.setState({ view: chosen })}
        />
        {view === 'audit' && <WaitingCount />}
        <ShareButton board={board} />
      </div>
      {view === 'audit' ? <AccessPage /> : <ActivityView board={board} />}
    </>
  );
}

/** The counts on the Access tab: open ways in, and calls that wait for approval. */
export const AccessCounts = () => (
  <span className="tb-tab-counts">
    <AlarmCount /> <WaitingCount />
  </span>
);
