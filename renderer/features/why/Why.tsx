import { memo, useDeferredValue } from 'react';
import { CELL } from '../../../shared/contract/cells';
import type { Draft, Target } from '../../../shared/contract/intents';
import type { Explanation, Reason, ReadyBoard, SettingChange } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useIsPreviewCurrent, usePreview } from '../../state/preview';
import { useBoardQuery } from '../../state/queries';
import { viewOf } from '../../state/columns';
import { COLUMN } from '../../state/view';
import { ActionButton, Badge } from '../../ui/controls';
import { Diff } from '../../ui/Diff';
import { Icon } from '../../ui/Icon';
import { Section } from '../../ui/layout';
import { Notes } from '../../ui/Notice';
import { RoutedChats } from '../access';
import { fileNameOf } from '../place';
import { WhyUse } from '../usage';
import { isServerTool, ServerDescription } from './ServerDescription';
import './why.css';
import { WhyIntroduction } from './WhyIntroduction';

interface WhyProps {
  board: ReadyBoard;
  target: Target;
  /**
   * A column's key, or one of `COLUMN`. `COLUMN.block` explains the Block everywhere switch, and the other two only
   * describe the row.
   */
  column: string;
}

/** The explanation of one cell. It follows the matrix, whose frames and whose calls to the board both go first. */
export function Why({ board, target, column }: WhyProps) {
  const draft = useDeferredValue(usePreview()?.draft);
  const enabled = useDeferredValue(useIsPreviewCurrent());
  const cell = { target: useDeferredValue(target), column: useDeferredValue(column) };
  return <Explained board={board} {...cell} draft={draft} enabled={enabled} />;
}

const Explained = memo(function Explained(props: WhyProps & { draft?: Draft; enabled: boolean }) {
  const { board, target, column, draft = [], enabled } = props;
  const { t, rich } = useWording();
  const { data } = useBoardQuery(
    ['explain', draft, target, column],
    async (api, current) => {
      const view = Object.values<string>(COLUMN).includes(column) ? undefined : viewOf(column, current);
      // The target and column are returned with their explanation, so that the title never runs ahead of the text while
      // the next answer loads.
      return { target, column, view, explanation: await api.explain({ draft, target, column: view?.key }) };
    },
    { enabled },
  );
  if (!data) return null;
  // There is no explanation if the row or column has left the config, or for the row that folds others away.
  if (!data.explanation) return <WhyIntroduction />;

  const { view, explanation } = data;
  const isSwitch = view !== undefined || data.column === COLUMN.block;
  const { description, tokens } = explanation;
  return (
    <div className="tb-stack tb-explanation tb-why">
      <div className="tb-why-head">
        <h2>
          <code>{data.target.name}</code>{' '}
          {isSwitch && (
            <span className="tb-soft">{view ? t('ui.why.on', { platform: view.label }) : t('ui.why.everywhere')}</span>
          )}
        </h2>
        <p className="tb-soft">
          {description && rich(description)}{' '}
          {tokens > 0 && <span className="tb-why-tokens">{t('ui.why.tokens', { tokens })}</span>}
        </p>
        {!description && isServerTool(board, data.target.name) && (
          <ServerDescription key={data.target.name} tool={data.target.name} />
        )}
      </div>
      {isSwitch ? (
        <Verdict explanation={explanation} file={fileNameOf(board.place)} />
      ) : (
        <p className="tb-soft">{t('ui.why.empty')}</p>
      )}
      {view && <WhyUse target={data.target} column={view} explanation={explanation} />}
      {view && <RoutedChats column={view.key} />}
    </div>
  );
});

const Verdict = memo(function Verdict({ explanation, file }: { explanation: Explanation; file: string }) {
  const { t } = useWording();
  const { state, heading, reasons, notes, changes } = explanation;
  // Clicking a blocked cell does nothing, so its explanation starts with how to change it.
  const isBlocked = state === CELL.blocked;
  return (
    <>
      {isBlocked && <HowToChange explanation={explanation} />}
      <Section title={t(heading)}>
        <ul className="tb-stack">
          {reasons.map((reason, index) => (
            <ReasonItem key={index} reason={reason} file={file} />
          ))}
        </ul>
      </Section>
      {changes.length > 0 && (
        <Section title={t('ui.why.changes')}>
          <Diff diff={[changes.flatMap(linesOfChange)]} />
        </Section>
      )}
      <Notes notes={notes} />
      {!isBlocked && <HowToChange explanation={explanation} />}
    </>
  );
});

function HowToChange({
  explanation: { howToChange, action, otherAction, approvalAction },
}: {
  explanation: Explanation;
}) {
  const { t, rich } = useWording();
  return (
    <Section title={t('ui.why.howToChange')}>
      <p>{rich(howToChange)}</p>
      {action && (
        <div className="tb-cluster">
          <ActionButton action={action} />
          {otherAction && <ActionButton action={otherAction} />}
          {approvalAction && <ActionButton action={approvalAction} />}
        </div>
      )}
    </Section>
  );
}

const MARK = {
  pass: { name: 'check', tone: 'info' },
  fail: { name: 'cross', tone: 'quiet' },
  unknown: { name: 'question', tone: 'quiet' },
  info: { name: 'info', tone: 'quiet' },
} as const;

function ReasonItem({ reason: { status, message, detail, line, unsaved }, file }: { reason: Reason; file: string }) {
  const { t, rich } = useWording();
  return (
    <li className="tb-reason" data-status={status}>
      <Icon {...MARK[status]} label={t(`ui.reason.${status}`)} />
      <div>
        <p className="tb-reason-message">
          {rich(message)} {unsaved && <Badge tone="info">{t('ui.why.unsaved')}</Badge>}
        </p>
        {detail && <p className="tb-hint">{rich(detail)}</p>}
        {line !== undefined && <p className="tb-hint">{t('ui.why.line', { file, line })}</p>}
      </div>
    </li>
  );
}

function linesOfChange({ setting, added, removed }: SettingChange) {
  const lines = [
    // A zero-width space lets a long setting wrap at its dots.
    { kind: 'same', text: setting.replaceAll('.', '.\u200b') },
    { kind: 'removed', text: removed.join(', ') },
    { kind: 'added', text: added.join(', ') },
  ] as const;
  return lines.filter(({ text }) => text).map(({ kind, text }) => ({ kind, text, line: 0 }));
}
