import { useState } from 'react';
import { create } from 'zustand';
import type { ReleaseComparison } from '../../../shared/contract/releases';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useAnswer } from '../../state/queries';
import { Dialog } from '../../ui/Dialog';
import { Effects } from '../../ui/Effects';
import { Notes, Notice } from '../../ui/Notice';
import './catalog.css';

const useIsOpen = create(() => false);

export const showUpdate = () => useIsOpen.setState(true, true);

/** What each column would gain and lose under another release of Hermes. It changes nothing. */
export const UpdateDialog = ({ board }: { board: ReadyBoard }) => useIsOpen() && <OpenDialog board={board} />;

function OpenDialog({ board }: { board: ReadyBoard }) {
  const { t, rich } = useWording();
  const releases = board.catalog.choices.toReversed();
  const [to, setTo] = useState(releases[0]?.version ?? board.catalog.version);
  const comparison = useAnswer('compareRelease', { to });
  return (
    <Dialog wide title={t('releases.title')} onClose={() => useIsOpen.setState(false, true)}>
      <label className="tb-cluster">
        <strong>{t('releases.release')}</strong>
        <select className="tb-input" value={to} onChange={(event) => setTo(event.target.value)}>
          {releases.map(({ version, verified }) => (
            <option key={version} value={version}>
              {verified ? version : t('hermes.unverified-release', { version })}
            </option>
          ))}
        </select>
      </label>
      {comparison?.kind === 'unreadable' && <Notice tone="warning">{rich(comparison.message)}</Notice>}
      {comparison?.kind === 'compared' && <Comparison comparison={comparison} board={board} />}
    </Dialog>
  );
}

function Comparison({ comparison, board }: { comparison: ReleaseComparison; board: ReadyBoard }) {
  const { t } = useWording();
  const { from, to, highlights, notes } = comparison;
  return (
    <>
      <Notes notes={notes.filter(({ tone }) => tone === 'warning')} />
      <p>{t('releases.heading', { from, to })}</p>
      <Effects effects={highlights} board={board} />
      <Notes notes={notes.filter(({ tone }) => tone !== 'warning')} />
    </>
  );
}
