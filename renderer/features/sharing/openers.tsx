import type { ColumnView, ReadyBoard } from '../../../shared/contract/views';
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
 * The "Share this bot" button. Several bots get a button each, so that any of them is one click away. With no bot set
 * up yet, a menu offers every chat platform.
 */
export function ShareButton({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const chats = board.platforms.filter(({ key }) => isForPeople(board, key));
  const bots = chats.filter(({ inUse }) => inUse);
  const [first, second] = bots;
  if (second) return <BotButtons bots={bots} />;
  if (first) return <Button onClick={() => shareBot(first.key)}>{t('share.open')}</Button>;
  return (
    <Menu
      label={t('share.which')}
      placement="bottom-end"
      trigger={(props) => <DropButton {...props}>{t('share.open')}</DropButton>}
    >
      {chats.map(({ key, label }) => (
        <MenuItem key={key} onSelect={() => shareBot(key)}>
          {t(label)}
        </MenuItem>
      ))}
    </Menu>
  );
}

function BotButtons({ bots }: { bots: readonly ColumnView[] }) {
  const { t } = useWording();
  return (
    <div className="tb-cluster">
      <span className="tb-soft">{t('share.which')}</span>
      {bots.map(({ key, label }) => (
        <Button key={key} aria-label={t('share.title', { platform: label })} onClick={() => shareBot(key)}>
          {t(label)}…
        </Button>
      ))}
    </div>
  );
}
