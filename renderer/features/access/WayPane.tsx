import type { AccessEntry } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { useBoardQuery } from '../../state/queries';
import { ActionButton, Button } from '../../ui/controls';
import { Few } from '../../ui/Few';
import { Section } from '../../ui/layout';
import { LockButton, OpenProfile } from './buttons';
import { Steps } from './Steps';
import { useAudit, type PickedCell } from './useAudit';

/** One cell's path, the other paths, and the way to close them. */
export function WayPane({ picked, onTry }: { picked: PickedCell; onTry: (entry: AccessEntry) => void }) {
  const { t, rich } = useWording();
  const { audit, draft, readAt } = useAudit(false);
  const view = useBoardQuery(['wayIn', draft, picked, readAt], (api) => api.wayIn({ draft, ...picked })).data;
  if (!view) return <p className="tb-soft">{t('access.pane.empty')}</p>;

  const { entry, title, intro, steps, also, close, advice, howToChange } = view;
  const isPath = Boolean(close ?? advice);
  return (
    <div className="tb-stack tb-explanation tb-way">
      <div className="tb-stack">
        <h2>{t(title)}</h2>
        {intro && <p className="tb-soft">{rich(intro)}</p>}
      </div>
      {steps.length > 0 && (
        <Section title={t(isPath ? 'access.how' : 'access.try.why')}>
          <Steps steps={steps} isPath={isPath} />
        </Section>
      )}
      {also.length > 0 && (
        <Section title={t('access.also')}>
          <Few key={JSON.stringify(picked)} limit={3}>
            {also.map((message, at) => (
              <p key={at}>{rich(message)}</p>
            ))}
          </Few>
        </Section>
      )}
      {isPath && (
        <Section title={t('access.close')}>
          {advice && <p>{rich(advice.message)}</p>}
          <div className="tb-cluster">
            {close && <LockButton entry={entry} />}
            {close && <ActionButton action={close} />}
            {advice?.profile && <OpenProfile name={advice.profile} />}
          </div>
        </Section>
      )}
      {howToChange && (
        <Section title={t('access.admitted')}>
          <p>{rich(howToChange)}</p>
        </Section>
      )}
      <div>{audit && audit.bots.length > 0 && <Button onClick={() => onTry(entry)}>{t('access.try')}</Button>}</div>
    </div>
  );
}
