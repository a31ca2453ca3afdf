import { useState } from 'react';
import { useWording } from '../../i18n';
import { useProfilesWithoutPlugin } from '../../state/profiles';
import { reviewWith } from '../../state/view';
import { Button, IconButton } from '../../ui/controls';
import { Notice } from '../../ui/Notice';

/** Warns of other profiles that have limits and no plugin, as a clone does, and offers to install it there. */
export function OtherProfilesBanner() {
  const { t, rich } = useWording();
  const profiles = useProfilesWithoutPlugin();
  const [dismissed, setDismissed] = useState<readonly string[]>([]);
  if (profiles.every((profile) => dismissed.includes(profile))) return null;

  const install = () =>
    reviewWith({
      first: [],
      last: [],
      otherProfiles: profiles.map((profile) => ({ profile, draft: [{ kind: 'plugin', action: 'install' }] })),
    });
  return (
    <Notice
      banner
      tone="warning"
      buttons={
        <>
          <Button onClick={install}>{t('profiles.noPlugin.install')}</Button>
          <IconButton icon="cross" label={t('hermes.not-now')} onClick={() => setDismissed(profiles)} />
        </>
      }
    >
      {rich('profiles.noPlugin', { profiles, count: profiles.length })}
    </Notice>
  );
}
