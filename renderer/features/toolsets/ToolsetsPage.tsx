import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { Choice } from '../../ui/Choice';
import { Button } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { SplitPage } from '../../ui/layout';
import { Details } from './Details';
import { Session, SessionPicker } from './Session';
import { choose, edit, setMode, useBrowser, useEntries } from './store';
import { ToolsetList } from './ToolsetList';
import './toolsets.css';

export function ToolsetsPage({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const entries = useEntries();
  const { chosen, mode } = useBrowser();
  const entry = entries.find(({ name, kind }) => name === chosen?.name && kind === chosen.kind) ?? entries[0];
  const list = (
    <>
      <Button onClick={() => edit({ members: [] })}>
        <Icon name="plus" /> {t('custom.new')}
      </Button>
      <ToolsetList label={t('toolsets.page')} entries={entries} isPicked={(each) => each === entry} onPick={choose} />
    </>
  );
  const isSession = mode === 'session';
  const side = (
    <>
      <Choice
        label={t('toolsets.page')}
        options={['browse', 'session']}
        value={mode}
        nameOf={(each) => t(`toolsets.mode.${each}`)}
        onChange={setMode}
      />
      {isSession ? <SessionPicker /> : list}
    </>
  );
  return (
    <SplitPage label={t(isSession ? 'session.result' : 'toolsets.details')} side={side}>
      {isSession ? <Session /> : entry && <Details board={board} entry={entry} />}
    </SplitPage>
  );
}
