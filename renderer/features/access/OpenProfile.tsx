import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { Button } from '../../ui/controls';
import { openPlace } from '../place';

/**
 * A button that opens another profile. The side panel follows Hermes' own choice of profile, so there it draws nothing.
 */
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
