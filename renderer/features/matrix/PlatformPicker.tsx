import type { ColumnView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { prefer } from '../../state/preferences';
import { useShownPlatforms } from '../../state/columns';
import { Badge, Button, DropButton, Checkbox } from '../../ui/controls';
import { toggled } from '../../ui/lists';
import { Popover } from '../../ui/Popover';

export function PlatformPicker({ platforms }: { platforms: readonly ColumnView[] }) {
  const { t } = useWording();
  const backend = useBackend();
  const shown = useShownPlatforms(platforms).map(({ key }) => key);
  const show = (columns: string[]) => prefer(backend, { columns });

  return (
    <Popover
      label={t('ui.platforms.title')}
      placement="bottom-end"
      trigger={(props) => (
        <DropButton variant="quiet" {...props}>
          {t('ui.platforms.button', { shown: shown.length, total: platforms.length })}
        </DropButton>
      )}
    >
      <div className="tb-stack">
        <div className="tb-cluster tb-title-row">
          <h2>{t('ui.platforms.title')}</h2>
          <Button variant="link" onClick={() => show([])}>
            {t('ui.platforms.suggested')}
          </Button>
          <Button variant="link" onClick={() => show(platforms.map(({ key }) => key))}>
            {t('ui.platforms.all')}
          </Button>
        </div>
        <div className="tb-picker-list">
          {platforms.map(({ key, label, inUse }) => (
            <Checkbox
              key={key}
              checked={shown.includes(key)}
              disabled={shown.length === 1 && shown[0] === key}
              onChange={(on) => show(toggled(shown, key, on))}
            >
              {t(label)} {inUse && <Badge tone="good">{t('ui.platforms.inUse')}</Badge>}
            </Checkbox>
          ))}
        </div>
      </div>
    </Popover>
  );
}
