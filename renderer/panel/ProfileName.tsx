import type { ReadyBoard } from '../../shared/contract/views';
import { useWording } from '../i18n';

/** Names the profile that a view shows. The narrow pane has room only for the bare name. */
export function ProfileName({ place, isShort }: Pick<ReadyBoard, 'place'> & { isShort?: boolean }) {
  const { profile = '', configPath } = place;
  const label = useWording().t('panel.profile', { name: profile });
  return (
    <span className="tb-profile-name tb-hint tb-clip" title={`${label} · ${configPath}`}>
      <span className={isShort ? 'tb-unseen' : undefined}>{label}</span>
      {isShort && <span aria-hidden>{profile}</span>}
    </span>
  );
}
