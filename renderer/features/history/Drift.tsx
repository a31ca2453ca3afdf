import { useMutation } from '@tanstack/react-query';
import type { Backend } from '../../../shared/contract/backend';
import { isWidening } from '../../../shared/contract/effects';
import type { Drift } from '../../../shared/contract/history';
import type { Intent } from '../../../shared/contract/intents';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { attempt, notify } from '../../state/notice';
import { useAnswer } from '../../state/queries';
import { columnsOf, fewLabelsOf } from '../../state/columns';
import { reviewWith, showPage } from '../../state/view';
import { Button } from '../../ui/controls';
import { Effects } from '../../ui/Effects';
import { Section } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { Prompts } from './Prompts';

export const PAGE = 'history';

/** It comes before the user's own steps, so that those hold. The preview pins it to the file as it is now. */
export function goBackBy({ board }: Backend, ...intents: Intent[]) {
  const pinning = board.preview({ draft: intents });
  attempt(
    pinning.then((preview) =>
      reviewWith({ first: preview?.refusals.length === 0 ? preview.draft : intents, last: [] }),
    ),
  );
}

/** Only a drift that widens something is a warning. */
function toneOf({ effects, prompts }: Drift) {
  const widens = effects.some(isWidening);
  return widens || prompts.some(({ asks }) => !asks) ? 'warning' : 'info';
}

/** Asks anew, since a step of the draft may have made one of the changes the user's own a moment ago. */
async function undoOutsideChanges(backend: Backend) {
  const drift = await backend.board.drift({ peek: true });
  if (drift) goBackBy(backend, drift.putBack);
}

function Choices() {
  const { t } = useWording();
  const backend = useBackend();
  const keep = useMutation({
    mutationFn: () => backend.board.acceptDrift({}),
    onSuccess: (outcome) => outcome?.kind === 'failed' && notify({ tone: 'warning', message: outcome.message }),
  });
  return (
    <>
      <Button onClick={() => attempt(undoOutsideChanges(backend))}>{t('history.drift.putBack')}</Button>
      <Button onClick={() => keep.mutate()}>{t('history.drift.keep')}</Button>
    </>
  );
}

/** The region stays in the page, so that what appears in it is announced. */
export function DriftBanner({ board, page }: { board: ReadyBoard; page: string }) {
  const drift = useAnswer('drift', {});
  return <div role="status">{drift && page !== PAGE && <DriftNotice board={board} drift={drift} />}</div>;
}

function DriftNotice({ board, drift }: { board: ReadyBoard; drift: Drift }) {
  const { t } = useWording();
  const platforms = fewLabelsOf(
    drift.effects.flatMap(({ columns }) => columns),
    columnsOf(board),
  );
  const gained = new Set(drift.effects.flatMap((effect) => effect.gained)).size;
  const buttons = (
    <>
      <Button onClick={() => showPage(PAGE)}>{t('history.drift.show')}</Button>
      <Choices />
    </>
  );
  return (
    <Notice banner tone={toneOf(drift)} buttons={buttons}>
      {drift.effects.length > 0 ? t('history.drift.banner', { platforms, gained }) : t('servers.prompt.drift')}
      <Prompts prompts={drift.prompts} />
    </Notice>
  );
}

export function DriftSection({ board }: { board: ReadyBoard }) {
  const { t, rich } = useWording();
  const drift = useAnswer('drift', {});
  if (!drift) return null;
  return (
    <Section title={t('history.drift.title')}>
      <Notice tone={toneOf(drift)} buttons={<Choices />}>
        {rich('history.drift.since', { time: Date.parse(drift.since) })}
      </Notice>
      <Effects effects={drift.effects} board={board} isPast />
      <Prompts prompts={drift.prompts} />
    </Section>
  );
}
