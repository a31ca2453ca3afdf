import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { Button } from '../../ui/controls';
import { openPlace } from '../place';

/** The side panel follows Hermes' own choice of profile, so it has no such button. */
export function OpenProfile({ name }: { name: string }) {
  const { t } = useWording();
  const { shell } = useBackend();
  return (
    shell && (
      <Button onClick={() => openPlace(shell, { kind: 'profile', name })}>
        {t('access.open-profile', { profile: name })}
      </Button>
    )
  );
}
