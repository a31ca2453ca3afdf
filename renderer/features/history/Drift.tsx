import { useMutation } from '@tanstack/react-query';
import type { Drift } from '../../../shared/contract/history';
import type { Intent } from '../../../shared/contract/intents';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useClient } from '../../state/context';
import { ask } from '../../state/draft';
import { notify } from '../../state/notice';
import { useBoardQuery } from '../../state/queries';
import { fewLabelsOf } from '../../state/surfaces';
import { openReview, showPage, useView } from '../../state/view';
import { Button } from '../../ui/controls';
import { Effects } from '../../ui/Effects';
import { Section } from '../../ui/layout';
import { Notice } from '../../ui/Notice';

export const PAGE = 'history';

const useDrift = () => useBoardQuery(['drift'], (api) => api.drift({})).data;

export function goBackBy(intent: Intent) {
  ask(intent);
  openReview();
}

function Choices({ drift }: { drift: Drift }) {
  const { t } = useWording();
  const { backend, reload } = useClient();
  const keep = useMutation({
    mutationFn: () => backend.board.acceptDrift({}),
    onSuccess: (outcome) =>
      outcome?.kind === 'failed' ? notify({ tone: 'warning', message: outcome.message }) : reload(),
    throwOnError: true,
  });
  return (
    <>
      <Button onClick={() => goBackBy(drift.putBack)}>{t('history.drift.putBack')}</Button>
      <Button onClick={() => keep.mutate()}>{t('history.drift.keep')}</Button>
    </>
  );
}

/** The region stays in the page, so that what appears in it is announced. */
export function DriftBanner({ board }: { board: ReadyBoard }) {
  const drift = useDrift();
  const isShownInFull = useView((view) => view.page === PAGE);
  return <div role="status">{drift && !isShownInFull && <DriftNotice board={board} drift={drift} />}</div>;
}

function DriftNotice({ board, drift }: { board: ReadyBoard; drift: Drift }) {
  const { t } = useWording();
  const platforms = fewLabelsOf(
    drift.effects.flatMap(({ surfaces }) => surfaces),
    board.surfaces,
  );
  const gained = new Set(drift.effects.flatMap((effect) => effect.gained)).size;
  const buttons = (
    <>
      <Button onClick={() => showPage(PAGE)}>{t('history.drift.show')}</Button>
      <Choices drift={drift} />
    </>
  );
  return (
    <Notice banner tone={gained > 0 ? 'warning' : 'info'} buttons={buttons}>
      {t('history.drift.banner', { platforms, gained })}
    </Notice>
  );
}

export function DriftSection({ board }: { board: ReadyBoard }) {
  const { t, rich } = useWording();
  const drift = useDrift();
  if (!drift) return null;
  return (
    <Section title={t('history.drift.title')}>
      <Notice tone="warning" buttons={<Choices drift={drift} />}>
        {rich('history.drift.since', { time: Date.parse(drift.since) })}
      </Notice>
      <Effects effects={drift.effects} surfaces={board.surfaces} />
    </Section>
  );
}
