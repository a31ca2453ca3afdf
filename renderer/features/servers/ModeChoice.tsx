import { useId } from 'react';
import type { ServerMode, ServerModes } from '../../../shared/contract/servers';
import { useWording } from '../../i18n';
import { ask } from '../../state/draft';
import { notify } from '../../state/notice';
import { Choice } from '../../ui/Choice';

const MODES: readonly ServerMode[] = ['all', 'ask', 'read-only'];

export function ModeChoice({ server, modes }: { server: string; modes: ServerModes }) {
  const { t, rich } = useWording();
  const id = useId();
  const { current, to, whyNotReadOnly } = modes;
  const choose = (mode: ServerMode) =>
    mode === 'read-only' && whyNotReadOnly ? notify({ tone: 'warning', message: whyNotReadOnly }) : ask(...to[mode]);
  return (
    <>
      <Choice
        label={t('servers.modeFor', { server })}
        describedBy={id}
        options={MODES}
        value={current}
        nameOf={(mode) => t(`servers.mode.${mode}`)}
        onChange={choose}
      />
      <p id={id} className="tb-soft">
        {rich(`servers.mode.${current}.hint`)} {current === 'ask' && t('servers.mode.whoAnswers')}
      </p>
    </>
  );
}
