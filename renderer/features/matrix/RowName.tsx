import { memo } from 'react';
import type { Preview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { COLUMN } from '../../state/view';
import { Badge } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { costOf, type TargetLine } from './lines';

interface RowNameProps {
  line: TargetLine;
  badges?: Preview['badges'];
  /** Its power is in other people's hands on some platform. */
  isAlarming?: boolean;
  tabIndex: number;
}

export const RowName = memo(function RowName({ line, badges = [], isAlarming, tabIndex }: RowNameProps) {
  const { t } = useWording();
  const subject = line.kind === 'tool' ? line.tool : line.row;
  const { power } = subject;
  const tokens = costOf(subject);
  const isDeferred = (line.kind === 'tool' ? [line.tool] : line.row.tools).some((tool) => tool.isDeferred);
  return (
    <div role="rowheader" className="tb-name" data-column={COLUMN.name} tabIndex={tabIndex}>
      <Name line={line} />
      <span className="tb-row-badges" title={t('text', { text: badges.map(({ label }) => label) }) || undefined}>
        {power && (isAlarming || badges.length === 0) && (
          <Badge tone={isAlarming ? 'warning' : 'quiet'}>{t(`ui.power.${power}`)}</Badge>
        )}
        {badges.map(({ label }, index) => (
          <Badge key={index} tone="quiet">
            {t(label)}
          </Badge>
        ))}
      </span>
      {(tokens > 0 || isDeferred) && (
        <span className="tb-soft tb-cost" aria-hidden>
          {tokens > 0 ? t('ui.matrix.cost', { tokens }) : t('ui.matrix.onDemand')}
        </span>
      )}
    </div>
  );
});

function Name({ line }: { line: TargetLine }) {
  const { t } = useWording();
  if (line.kind === 'tool') {
    return (
      <code className="tb-clip" title={line.tool.name}>
        {line.tool.label}
      </code>
    );
  }
  const { name, tools, toolsKnown } = line.row;
  return (
    <>
      <span className="tb-soft tb-twisty">{tools.length > 0 && <Icon name={line.open ? 'down' : 'right'} />}</span>
      <span className="tb-clip" title={name}>
        {name}
      </span>{' '}
      {(toolsKnown || tools.length > 0) && (
        <span className="tb-unseen">
          {t(toolsKnown ? 'ui.tools' : 'ui.matrix.toolsAtLeast', { count: tools.length })}
        </span>
      )}
    </>
  );
}
