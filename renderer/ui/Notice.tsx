import type { ReactNode } from 'react';
import type { ConfigProblem } from '../../shared/config/document';
import type { Note } from '../../shared/contract/views';
import { useWording } from '../i18n';
import type { Tone } from '../state/notice';
import { ActionButton } from './controls';
import { Icon, TONE_ICON } from './Icon';
import './notice.css';

interface NoticeProps {
  tone: Tone;
  /** A strip across the window instead of a box. */
  banner?: boolean;
  role?: 'alert' | 'status';
  buttons?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone, banner, role, buttons, children }: NoticeProps) {
  return (
    <div className="tb-notice" data-tone={tone} data-banner={banner} role={role}>
      <Icon name={TONE_ICON[tone]} tone={tone} />
      <div className="tb-cluster tb-notice-body">
        <div className="tb-notice-text">{children}</div>
        {buttons && <div className="tb-cluster">{buttons}</div>}
      </div>
    </div>
  );
}

export function Notes({ notes }: { notes: readonly Note[] }) {
  const { rich } = useWording();
  if (notes.length === 0) return null;
  return (
    <div className="tb-stack">
      {notes.map(({ tone, message, action }, index) => (
        <Notice key={index} tone={tone} buttons={action && <ActionButton action={action} />}>
          {rich(message)}
        </Notice>
      ))}
    </div>
  );
}

export function Problem({ problem: { message, line } }: { problem: ConfigProblem }) {
  const { rich } = useWording();
  const namesItsLine = message.values?.line !== undefined;
  return line === undefined || namesItsLine ? rich(message) : rich('ui.problemAt', { message, line });
}
