import { memo } from 'react';
import type { Preview } from '../../../shared/contract/views';
import type { Message } from '../../../shared/messages';
import { useWording } from '../../i18n';
import { COLUMN } from '../../state/view';
import { Badge } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { costOf, type TargetLine } from './lines';

interface RowNameProps {
  line: TargetLine;
  badges?: Preview['badges'];
  /** True if other people can use this row's power on some platform. */
  isAlarming?: boolean;
  tabIndex: number;
}

/** Whether a badge is important enough to show even where the row's name must be cut short for it. */
const isWeighty = ({ id }: Message) => id === 'ui.power.shell' || id === 'servers.badge.readOnly';

export const RowName = memo(function RowName({ line, badges = [], isAlarming, tabIndex }: RowNameProps) {
  const { t } = useWording();
  const subject = line.kind === 'tool' ? line.tool : line.row;
  const { power } = subject;
  const tokens = costOf(subject);
  const isDeferred = (line.kind === 'tool' ? [line.tool] : line.row.tools).some((tool) => tool.isDeferred);
  const ofPower: Message | undefined =
    power && (power === 'shell' || isAlarming || badges.length === 0) ? { id: `ui.power.${power}` } : undefined;
  const labels = [...(ofPower ? [ofPower] : []), ...badges.map(({ label }) => label)];
  const draw = (some: readonly Message[]) =>
    some.map((label) => (
      <Badge key={label.id} tone={isAlarming && label === ofPower ? 'warning' : 'quiet'}>
        {t(label)}
      </Badge>
    ));
  return (
    <div role="rowheader" className="tb-name" data-column={COLUMN.name} tabIndex={tabIndex}>
      <Name line={line} />
      {draw(labels.filter(isWeighty))}
      <span className="tb-row-badges" title={t('text', { text: labels }) || undefined}>
        {draw(labels.filter((label) => !isWeighty(label)))}
      </span>
      {(tokens > 0 || isDeferred) && (
        <span className="tb-soft tb-cost" data-free={tokens === 0 || undefined} aria-hidden>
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
