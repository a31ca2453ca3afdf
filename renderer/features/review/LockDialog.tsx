import { useId, useState } from 'react';
import { stateAt, TICK } from '../../../shared/contract/cells';
import type { Intent, Target } from '../../../shared/contract/intents';
import type { ReadyBoard, RowView, ColumnView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { usePreview } from '../../state/preview';
import { labelsOf, viewOf } from '../../state/columns';
import { closeLock, reviewWith, useView } from '../../state/view';
import { Checkbox } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { toggled } from '../../ui/lists';
import { CommandChoices } from '../limits';
import './lock.css';

const toolset = (name: string): Target => ({ kind: 'toolset', name });
const tool = (name: string): Target => ({ kind: 'tool', name });

const CHOICES = [
  { id: 'nothing', only: [] },
  { id: 'web', only: [toolset('web')] },
  { id: 'safe', only: [toolset('safe')] },
  { id: 'files', only: [tool('read_file'), tool('search_files')] },
  { id: 'now', only: undefined },
] as const;
type Choice = (typeof CHOICES)[number];

/** The "Lock down" dialog. `lockDown` opens it from any page. */
export function LockDialog({ board }: { board: ReadyBoard }) {
  const key = useView((view) => view.locking);
  return key !== undefined && <OpenLock key={key} board={board} column={viewOf(key, board)} />;
}

const isTickedIn = (cells: string, { index }: RowView) => Boolean(TICK[stateAt(cells, index)]);

/**
 * The rows that a lock can keep besides the main choice: the column's MCP servers, and kanban. Kanban is always offered
 * for the CLI, whose kanban workers have it even where the CLI itself hides it.
 */
function extrasOf({ groups }: ReadyBoard, { key, sharesListWith }: ColumnView, cells: string): RowView[] {
  const isTicked = (row: RowView) => isTickedIn(cells, row);
  const hasWorkers = [key, ...sharesListWith].includes('cli');
  return groups
    .flatMap(({ rows }) => rows)
    .filter((row) => (row.name === 'kanban' ? hasWorkers || isTicked(row) : row.kind === 'mcp' && isTicked(row)));
}

function OpenLock({ board, column }: { board: ReadyBoard; column: ColumnView }) {
  const { t, rich } = useWording();
  const group = useId();
  const { columns, chatCommands = [] } = usePreview()?.preview ?? {};
  const preview = columns?.[column.key];
  const [commands, setCommands] = useState([...(preview?.conditions.commands ?? [])]);
  const [choice, choose] = useState<Choice>(CHOICES[preview?.locked ? 4 : 1]);
  const extras = extrasOf(board, column, preview?.cells ?? '');
  // On a locked column the dialog starts from what the lock keeps, so that confirming it untouched changes nothing.
  const [picked, pick] = useState<readonly string[]>(() =>
    extras
      .filter(
        (row) => preview?.locked && (isTickedIn(preview.cells, row) || (row.name === 'kanban' && preview.keepsKanban)),
      )
      .map(({ name }) => name),
  );

  function review() {
    const only = choice.only && [...choice.only];
    const kept = extras.flatMap(({ name }) => (picked.includes(name) ? toolset(name) : []));
    const last: Intent[] = [{ kind: 'lock', column: column.key, only, extras: kept }];
    if (String(commands) !== String(preview?.conditions.commands ?? []))
      last.push({ kind: 'commands', column: column.key, names: commands });
    closeLock();
    reviewWith({ first: [], last });
  }

  return (
    <Dialog
      title={t('lock.title', { platform: column.label })}
      onClose={closeLock}
      confirm={{ label: t('lock.next'), onClick: review }}
    >
      <p className="tb-soft">
        {t('lock.intro')}{' '}
        {column.sharesListWith.length > 0 &&
          t('lock.together', { platforms: labelsOf(column.sharesListWith, board.platforms) })}
      </p>
      <fieldset className="tb-lock-choices">
        <legend className="tb-caption">{t('lock.keep')}</legend>
        {CHOICES.map((each) => (
          <label key={each.id}>
            <input type="radio" name={group} checked={each === choice} onChange={() => choose(each)} />
            <strong>{rich(`lock.choice.${each.id}`)}</strong>{' '}
            <span className="tb-soft">{rich(`lock.hint.${each.id}`)}</span>
          </label>
        ))}
      </fieldset>
      {extras.length > 0 && (
        <fieldset className="tb-lock-extras">
          <legend className="tb-caption">{t('lock.extras')}</legend>
          {extras.map(({ name }) => (
            <Checkbox key={name} checked={picked.includes(name)} onChange={(on) => pick(toggled(picked, name, on))}>
              <code>{name}</code>
            </Checkbox>
          ))}
        </fieldset>
      )}
      {preview?.conditions.isChat && (
        <details className="tb-lock-commands">
          <summary>{t('commands.more', { count: commands.length })}</summary>
          <CommandChoices all={chatCommands} picked={commands} onChange={setCommands} />
        </details>
      )}
    </Dialog>
  );
}
