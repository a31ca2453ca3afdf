import type { AdmissionReason } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { useBoard } from '../../state/queries';
import { Icon } from '../../ui/Icon';
import { shortPath } from '../place';

const MARK = {
  pass: { name: 'check', tone: 'good' },
  fail: { name: 'cross', tone: 'danger' },
  unknown: { name: 'question', tone: 'warning' },
  info: { name: 'info', tone: 'quiet' },
} as const;

/** Lists steps. Those of a path (`isPath`) are numbered, and the reasons for a verdict get a pass or fail mark. */
export function Steps({ steps, isPath }: { steps: readonly AdmissionReason[]; isPath?: boolean }) {
  const { t, rich } = useWording();
  const home = useBoard()?.place.home;
  const short = (file: string) => shortPath(file, home);
  return (
    <ol className="tb-stack">
      {steps.map(({ status, message, file, line }, at) => (
        <li key={at} className="tb-reason">
          {isPath ? (
            <span className="tb-step-number">{at + 1}</span>
          ) : (
            <Icon {...MARK[status]} label={t(`ui.reason.${status}`)} />
          )}
          <div>
            <p>{rich(message)}</p>
            {file && (
              <p className="tb-hint">
                {line === undefined ? short(file) : t('ui.why.line', { file: short(file), line })}
              </p>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
