import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { shareBot } from '../../state/sharing';
import { Button, DropButton } from '../../ui/controls';
import { Menu, MenuItem } from '../../ui/Menu';

/** Only a chat platform has an "Everyone else". The messages of Home Assistant's platform come from devices. */
const isForPeople = ({ parts }: ReadyBoard, platform: string): boolean =>
  platform !== 'homeassistant' && parts.some(({ part }) => part?.platform === platform && part.kind === 'others');

/** For the menu of a column. */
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

/** With one bot it opens the dialog. With several, or none that is set up yet, it first asks which. */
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
