import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { shareBot } from '../../state/sharing';
import { Button, DropButton } from '../../ui/controls';
import { Menu, MenuItem } from '../../ui/Menu';

/**
 * Whether a platform can be shared with people, which takes an "Everyone else" part. Home Assistant has one, but its
 * messages come from devices.
 */
const isForPeople = ({ parts }: ReadyBoard, platform: string): boolean =>
  platform !== 'homeassistant' && parts.some(({ part }) => part?.platform === platform && part.kind === 'others');

/** The "Share this bot" item of a column's menu. */
export function ShareItem({ board, platform }: { board: ReadyBoard; platform: string }) {
  const { t } = useWording();
  return (
    isForPeople(board, platform) && (
      <MenuItem hint={t('share.open.hint')} onSelect={() => shareBot(platform)}>
        {t('share.open')}
      </MenuItem>
    )
  );
}

/**
 * The "Share this bot" button. With one bot it opens the dialog; with several, or none set up yet, it first asks which
 * platform.
 */
export function ShareButton({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const chats = board.platforms.filter(({ key }) => isForPeople(board, key));
  const inUse = chats.filter((platform) => platform.inUse);
  const [only, second] = inUse;
  if (only && !second) return <Button onClick={() => shareBot(only.key)}>{t('share.open')}</Button>;
  return (
    <Menu
      label={t('share.which')}
      placement="bottom-end"
      trigger={(props) => <DropButton {...props}>{t('share.open')}</DropButton>}
    >
      {(only ? inUse : chats).map(({ key, label }) => (
        <MenuItem key={key} onSelect={() => shareBot(key)}>
          {t(label)}
        </MenuItem>
      ))}
    </Menu>
  );
}
