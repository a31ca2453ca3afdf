import type { AccessEntry } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { useBoardQuery } from '../../state/queries';
import { Button } from '../../ui/controls';
import { Few } from '../../ui/Few';
import { Section } from '../../ui/layout';
import { Remedy } from './Remedy';
import { Steps } from './Steps';
import { useAudit, type PickedCell } from './useAudit';

interface PaneProps {
  picked: PickedCell;
  onPick: (cell: PickedCell) => void;
  onTry: (entry: AccessEntry) => void;
}

/**
 * Explains the picked cell of the Access table: how a caller gets that power, the other ways to get it, and how to
 * close them.
 */
export function WayPane({ picked, onPick, onTry }: PaneProps) {
  const { t, rich } = useWording();
  const { audit, draft, stamp } = useAudit();
  const view = useBoardQuery(['wayIn', draft, picked, stamp], (api) => api.wayIn({ draft, ...picked })).data;
  if (!view) return <p className="tb-soft">{t('access.pane.empty')}</p>;

  const { entry, title, intro, steps, isPath, also, howToChange } = view;
  return (
    <div className="tb-stack tb-explanation tb-way">
      <div className="tb-stack">
        <h2>{t(title)}</h2>
        {intro && <p className="tb-soft">{rich(intro)}</p>}
      </div>
      <Remedy view={view} picked={picked} onPick={onPick} />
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
      {howToChange && (
        <Section title={t('access.admitted')}>
          <p>{rich(howToChange)}</p>
        </Section>
      )}
      <div>{audit && audit.bots.length > 0 && <Button onClick={() => onTry(entry)}>{t('access.try')}</Button>}</div>
    </div>
  );
}
