import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { SplitPage } from '../../ui/layout';
import { Details } from './Details';
import { choose, edit, useBrowser, useEntries } from './store';
import { ToolsetList } from './ToolsetList';
import './toolsets.css';

export function ToolsetsPage({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const entries = useEntries();
  const { chosen } = useBrowser();
  const entry = entries.find(({ name, kind }) => name === chosen?.name && kind === chosen.kind) ?? entries[0];
  const side = (
    <>
      <Button onClick={() => edit({ members: [] })}>
        <Icon name="plus" /> {t('custom.new')}
      </Button>
      <ToolsetList label={t('toolsets.page')} entries={entries} isPicked={(each) => each === entry} onPick={choose} />
    </>
  );
  return (
    <SplitPage label={t('toolsets.details')} side={side}>
      {entry && <Details board={board} entry={entry} />}
    </SplitPage>
  );
}
