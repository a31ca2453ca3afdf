import type { ShellApi } from '../../../shared/contract/shell';
import type { Place } from '../../../shared/host/host';
import { useWording } from '../../i18n';
import { attempt } from '../../state/notice';
import { DropMenu, MenuGroup, MenuItem } from '../../ui/Menu';
import { fileNameOf, openPlace, usePlaces } from './place';

export function PlaceMenu({ place, shell }: { place: Place; shell: ShellApi }) {
  const { t } = useWording();
  const { example, profile } = place;
  const name = example ? t('ui.place.example') : profile ? t('ui.place.profile', { profile }) : fileNameOf(place);
  return (
    <DropMenu label={t('ui.place.menu')} chosen={name} title={place.configPath}>
      <MenuGroup label={t('ui.place.current')} hint={<code>{place.configPath}</code>}>
        <MenuItem onSelect={() => attempt(shell.revealConfig({}))}>{t('ui.place.reveal')}</MenuItem>
        <MenuItem onSelect={() => openPlace(shell, { kind: 'dialog' })}>{t('ui.place.open')}</MenuItem>
      </MenuGroup>
      <OtherPlaces place={place} shell={shell} />
    </DropMenu>
  );
}

function OtherPlaces({ place, shell }: { place: Place; shell: ShellApi }) {
  const { t } = useWording();
  const data = usePlaces();
  if (!data) return null;
  const recent = data.recent.filter((path) => path !== place.configPath);
  return (
    <>
      {data.profiles.length > 0 && (
        <MenuGroup label={t('ui.place.profiles')}>
          {data.profiles.map((name) => (
            <MenuItem
              key={name}
              checked={name === place.profile && !place.example}
              onSelect={() => openPlace(shell, { kind: 'profile', name })}
            >
              {name}
            </MenuItem>
          ))}
        </MenuGroup>
      )}
      {recent.length > 0 && (
        <MenuGroup label={t('ui.place.recent')}>
          {recent.map((path) => (
            <MenuItem key={path} onSelect={() => openPlace(shell, { kind: 'recent', path })}>
              <code>{path}</code>
            </MenuItem>
          ))}
        </MenuGroup>
      )}
    </>
  );
}
