import type { Preview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { COLUMN } from '../../state/view';
import { Badge } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import type { TargetLine } from './lines';

interface RowNameProps {
  line: TargetLine;
  badges?: Preview['badges'];
  tabIndex: number;
}

export function RowName({ line, badges, tabIndex }: RowNameProps) {
  const { t } = useWording();
  const tokens = (line.kind === 'tool' ? [line.tool] : line.row.tools).reduce((sum, tool) => sum + tool.tokens, 0);
  return (
    <div
      role="rowheader"
      className="tb-name"
      data-badged={badges && true}
      data-column={COLUMN.name}
      tabIndex={tabIndex}
    >
      <Name line={line} />
      {badges && (
        <span className="tb-row-badges" title={t('text', { text: badges.map(({ label }) => label) })}>
          {badges.map(({ tone, label }, index) => (
            <Badge key={index} tone={tone}>
              {t(label)}
            </Badge>
          ))}
        </span>
      )}
      {tokens > 0 && (
        <span className="tb-soft tb-cost" aria-hidden>
          {t('ui.tokens', { tokens })}
        </span>
      )}
    </div>
  );
}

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
        <span className="tb-hint tb-count">
          {t(toolsKnown ? 'ui.tools' : 'ui.matrix.toolsAtLeast', { count: tools.length })}
        </span>
      )}
    </>
  );
}
