import type { Tone } from '../state/notice';

const PATHS = {
  check: 'M3 8.5l3.2 3.2L13 4.6',
  cross: 'M4 4l8 8M12 4l-8 8',
  alert: 'M8 2.2l6.3 11.3H1.7zM8 6.8v2.6M8 11.4v.1',
  question: 'M5.3 5.6a2.7 2.7 0 1 1 4.2 2.3C8.5 8.5 8 9 8 10M8 13v.1',
  info: 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M8 7.7v3.2M8 5.2v.1',
  dash: 'M4.5 8h7',
  down: 'M4.5 6.5L8 10l3.5-3.5',
  right: 'M6.5 4.5L10 8l-3.5 3.5',
  more: 'M3 8h.3M7.85 8h.3M12.7 8h.3',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5l3 3',
  file: 'M4 2h5l3.5 3.5V14H4zM9 2v3.5h3.5',
  eye: 'M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8M8 6.3a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4',
  lock: 'M3.5 7.5h9v6h-9zM5.5 7.5V5a2.5 2.5 0 0 1 5 0v2.5',
  person: 'M8 2.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5M3 13.5a5 4 0 0 1 10 0',
  sort: 'M2.5 4h11M2.5 8h7M2.5 12h3',
  sliders:
    'M2 5h6M11 5h3M2 11h3M8 11h6M9.5 3.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3M6.5 9.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3',
  plus: 'M8 3v10M3 8h10',
  play: 'M5 3l8 5-8 5z',
};

export type IconName = keyof typeof PATHS;

export const TONE_ICON: Readonly<Record<Tone, IconName>> = {
  good: 'check',
  warning: 'alert',
  danger: 'alert',
  info: 'info',
  quiet: 'info',
};

/** An icon. Screen readers skip it unless it has a `label`. */
export function Icon({ name, tone, label }: { name: IconName; tone?: Tone; label?: string }) {
  return (
    <svg
      className="tb-icon"
      viewBox="0 0 16 16"
      data-tone={tone}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
