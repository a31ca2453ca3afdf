import type { ReadyBoard, SurfaceView } from '../../shared/contract/views';
import { useWording } from '../i18n';
import { DropButton } from '../ui/controls';
import { Menu, MenuGroup, MenuItem } from '../ui/Menu';
import { useChoices } from './choices';

/** The pane's platform. The chosen one may be a plugin's, which another profile lacks. */
export function useSurface({ surfaces }: ReadyBoard): SurfaceView {
  const chosen = useChoices((choices) => choices.surface);
  return surfaces.find(({ key }) => key === chosen) ?? surfaces[0]!;
}

export function SurfacePicker({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const current = useSurface(board);
  const items = (suggested: boolean) =>
    board.surfaces
      .filter((surface) => surface.suggested === suggested)
      .map(({ key, label }) => (
        <MenuItem key={key} checked={key === current.key} onSelect={() => useChoices.setState({ surface: key })}>
          {t(label)}
        </MenuItem>
      ));

  return (
    <Menu
      label={t('panel.platform')}
      trigger={(props) => (
        <DropButton aria-label={t('panel.platform.chosen', { platform: current.label })} {...props}>
          <span className="tb-clip">{t(current.label)}</span>
        </DropButton>
      )}
    >
      <MenuGroup label={t('ui.platforms.suggested')}>{items(true)}</MenuGroup>
      <MenuGroup label={t('panel.platform.others')}>{items(false)}</MenuGroup>
    </Menu>
  );
}
