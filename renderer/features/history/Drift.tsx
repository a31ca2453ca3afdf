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

/**
 * Opens a review that restores earlier settings. The restore runs before the user's own unsaved steps, so that those
 * win, and a preview first pins it to the file as it is now.
 */
export function goBackBy({ board }: Backend, ...intents: Intent[]) {
  const pinning = board.preview({ draft: intents });
  attempt(
    pinning.then((preview) =>
      reviewWith({ first: preview?.refusals.length === 0 ? preview.draft : intents, last: [] }),
    ),
  );
}

/** Drift is a warning only if it gives a column more, or stops an MCP server from asking before it writes. */
function toneOf({ effects, prompts }: Drift) {
  const widens = effects.some(isWidening);
  return widens || prompts.some(({ asks }) => !asks) ? 'warning' : 'info';
}

/**
 * Opens a review that undoes the drift. It fetches the drift again, since a step of the draft may just have made one of
 * the outside changes the user's own.
 */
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

/**
 * Tells of tool settings that were changed outside Toolboard. The live region is always mounted, so that screen readers
 * announce what appears in it.
 */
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
