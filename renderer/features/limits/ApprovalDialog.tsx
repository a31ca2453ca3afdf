import { useState } from 'react';
import { stateAt, TICK } from '../../../shared/contract/cells';
import type { Intent, Target } from '../../../shared/contract/intents';
import type { ColumnPreview, ColumnView, GroupView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { Checkbox } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { toggled } from '../../ui/lists';
import { TextField } from '../../ui/TextField';
import './limits.css';
import { closeLimitDialog } from '../../state/limits';

const MOST_TOOLS = 60;

interface Candidate {
  readonly target: Target;
  readonly index: number;
  readonly row: string;
  readonly label: string;
}

/**
 * What can be made to need approval: the column's ticked tools. A server whose tools are not known is offered as a
 * whole.
 */
function candidatesIn(groups: readonly GroupView[], cells: string): Candidate[] {
  const all = groups
    .flatMap(({ rows }) => rows)
    .flatMap(({ name: row, index, kind, tools, toolsKnown }): Candidate[] =>
      kind === 'mcp' && !toolsKnown
        ? [{ target: { kind: 'toolset', name: row }, index, row, label: row }]
        : tools.map((tool) => ({
            target: { kind: 'tool', name: tool.name },
            index: tool.index,
            row,
            label: tool.label,
          })),
    );
  return all.filter(({ index }) => TICK[stateAt(cells, index)] === true);
}

interface ApprovalProps {
  column: ColumnView;
  preview: ColumnPreview;
  groups: readonly GroupView[];
}

export function ApprovalDialog({ column, preview, groups }: ApprovalProps) {
  const { t } = useWording();
  const needingApproval = preview.conditions.approval.all;
  const [picked, setPicked] = useState(needingApproval);
  const [search, setSearch] = useState('');
  const candidates = candidatesIn(groups, preview.cells);
  const found = candidates.filter(({ row, label }) =>
    `${row} ${label}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const changed = candidates.filter(({ index }) => picked.includes(index) !== needingApproval.includes(index));

  function apply() {
    const columns = [column.key];
    addToDraft(
      ...changed.map(({ target, index }): Intent =>
        picked.includes(index) ? { kind: 'approval', target, columns } : { kind: 'switch', target, columns, on: true },
      ),
    );
    closeLimitDialog();
  }

  return (
    <Dialog
      title={t('approval.title', { column: column.label })}
      onClose={closeLimitDialog}
      confirm={{ label: t('part.owners.apply'), disabled: changed.length === 0, onClick: apply }}
    >
      <p className="tb-soft">{t(candidates.length > 0 ? 'approval.intro' : 'approval.no-tools')}</p>
      <TextField label={t('approval.field')} autoFocus maxLength={200} value={search} onChange={setSearch} />
      <div role="group" aria-label={t('approval.tools')} className="tb-stack tb-approval-tools">
        {found.slice(0, MOST_TOOLS).map(({ index, row, label }) => (
          <Checkbox
            key={index}
            checked={picked.includes(index)}
            onChange={(isOn) => setPicked(toggled(picked, index, isOn))}
          >
            <code>{label}</code> {row !== label && <span className="tb-soft">({row})</span>}
          </Checkbox>
        ))}
        {found.length > MOST_TOOLS && <p className="tb-hint">{t('ui.more', { count: found.length - MOST_TOOLS })}</p>}
      </div>
    </Dialog>
  );
}
