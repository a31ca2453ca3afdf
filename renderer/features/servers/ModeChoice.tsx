import { useId } from 'react';
import type { ServerMode, ServerModes, ServerView } from '../../../shared/contract/servers';
import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { notify } from '../../state/notice';
import { Choice } from '../../ui/Choice';

const MODES: readonly ServerMode[] = ['all', 'ask', 'read-only'];

export function ModeChoice({ server, modes }: { server: ServerView; modes: ServerModes }) {
  const { t, rich } = useWording();
  const id = useId();
  const { current, to } = modes;
  const { name, whyNotReadOnly } = server;
  const choose = (mode: ServerMode) =>
    mode === 'read-only' && whyNotReadOnly
      ? notify({ tone: 'warning', message: whyNotReadOnly })
      : addToDraft(...to[mode]);
  return (
    <>
      <Choice
        label={t('servers.modeFor', { server: name })}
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
