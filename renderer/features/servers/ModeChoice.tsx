import { useId } from 'react';
import type { ServerMode, ServerModes } from '../../../shared/contract/servers';
import { useWording } from '../../i18n';
import { ask } from '../../state/draft';
import { notify } from '../../state/notice';

const MODES: readonly ServerMode[] = ['all', 'ask', 'read-only'];

export function ModeChoice({ server, modes }: { server: string; modes: ServerModes }) {
  const { t, rich } = useWording();
  const id = useId();
  const { current, to, whyNotReadOnly } = modes;
  const choose = (mode: ServerMode) =>
    mode === 'read-only' && whyNotReadOnly ? notify({ tone: 'warning', message: whyNotReadOnly }) : ask(...to[mode]);
  return (
    <>
      <div role="radiogroup" aria-label={t('servers.modeFor', { server })} aria-describedby={id} className="tb-modes">
        {MODES.map((mode) => (
          <label key={mode}>
            <input type="radio" name={id} checked={mode === current} onChange={() => choose(mode)} />
            {t(`servers.mode.${mode}`)}
          </label>
        ))}
      </div>
      <p id={id} className="tb-soft">
        {rich(`servers.mode.${current}.hint`)} {current === 'ask' && t('servers.mode.whoAnswers')}
      </p>
    </>
  );
}
