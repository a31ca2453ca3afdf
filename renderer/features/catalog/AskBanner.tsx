import { useEffect, useState } from 'react';
import { useWording } from '../../i18n';
import { useNotice } from '../../state/notice';
import { Button, IconButton } from '../../ui/controls';
import { Notice } from '../../ui/Notice';
import { useHermes } from './useHermes';

/**
 * Offers to ask the installed Hermes when the rules alone cannot be exact. Once the user has agreed, it asks again by
 * itself whenever the answer is out of date.
 */
export function AskBanner() {
  const { t, rich } = useWording();
  const { status, ask } = useHermes();
  const [dismissed, setDismissed] = useState<string>();
  const isNeeded = useNotice(({ notice }) => notice?.message.id === 'hermes.refusal.ask-first');

  const isDue = status?.isDue && !status.asking;
  useEffect(() => {
    if (isDue) ask(true);
  }, [isDue, ask]);

  if (!status || status.obstacle || status.isDue || status.doubts.length === 0) return null;
  const { doubts, failure, asking, maySyncPackages } = status;
  const about = JSON.stringify(doubts);
  if (dismissed === about && !isNeeded) return null;
  return (
    <Notice
      banner
      tone={failure ? 'warning' : 'info'}
      buttons={
        <>
          <Button disabled={asking} onClick={() => ask(false)}>
            {t(asking ? 'hermes.label.asking' : failure ? 'hermes.ask-again' : 'hermes.ask')}
          </Button>
          <IconButton icon="cross" label={t('hermes.not-now')} onClick={() => setDismissed(about)} />
        </>
      }
    >
      {doubts.map((doubt) => (
        <strong key={doubt.id}>{rich(doubt)} </strong>
      ))}
      {failure ? rich(failure) : t('hermes.what-it-does', { syncs: String(maySyncPackages) })}
    </Notice>
  );
}
