import { isOffered } from '../../../shared/contract/cells';
import type { Target } from '../../../shared/contract/intents';
import type { ColumnUsage } from '../../../shared/contract/usage';
import type { Explanation, ColumnView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { usePreview } from '../../state/preview';
import { Button } from '../../ui/controls';
import { Section } from '../../ui/layout';
import { cellOf, useUsage } from './queries';
import { tickedRows, tokensOf, turnOffUnused } from './unused';

interface WhyUseProps {
  target: Target;
  column: ColumnView;
  explanation: Explanation;
}

/** The why pane's section on use: how often the cell's tools were called, and which toolsets its column never used. */
export function WhyUse(props: WhyUseProps) {
  const { t, rich } = useWording();
  const usage = useUsage();
  if (usage?.kind !== 'counted') return null;
  const counts = usage.columns[props.column.key];
  return (
    <>
      <Section title={t('usage.title', { days: usage.days })}>
        {counts ? <CellStory {...props} counts={counts} /> : <p className="tb-soft">{rich('usage.none')}</p>}
      </Section>
      {counts && <ColumnStory column={props.column} counts={counts} />}
    </>
  );
}

function CellStory({ target, explanation: { state }, counts }: WhyUseProps & { counts: ColumnUsage }) {
  const { t, rich } = useWording();
  const { conversations, obstacle, unused } = counts;
  const { calls = 0, refused = 0, doubt } = cellOf(counts, target) ?? {};
  const isIdle = calls + refused === 0 && isOffered(state);
  const reservation = doubt ? (`usage.doubt.${doubt}` as const) : obstacle;
  const tokens = unused.find(({ name }) => target.kind === 'toolset' && name === target.name)?.tokens ?? 0;
  return (
    <>
      <p>
        {t('usage.called', { calls, conversations })} {refused > 0 && t('usage.refused', { refused })}
        {isIdle && tokens > 0 && t('usage.adds', { tokens })}
      </p>
      {isIdle && reservation && <p className="tb-hint">{rich(reservation)}</p>}
    </>
  );
}

function ColumnStory({ column, counts }: { column: ColumnView; counts: ColumnUsage }) {
  const { t } = useWording();
  const answer = usePreview();
  const ticked = answer ? tickedRows(answer, column.key) : [];
  const rows = counts.unused.filter(({ name }) => ticked.includes(name));
  const total = answer?.preview.columns[column.key]?.tokens ?? 0;
  if (rows.length === 0) return null;
  return (
    <Section title={t(column.label)}>
      <p>{t('usage.unused.sum', { count: rows.length, tokens: tokensOf(rows), total })}</p>
      <div>
        <Button onClick={() => turnOffUnused(column)}>{t('usage.unused.action')}</Button>
      </div>
    </Section>
  );
}
