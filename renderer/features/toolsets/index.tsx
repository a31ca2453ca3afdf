import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import type { PageEntry } from '../../state/page';
import { Button } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { MenuItem } from '../../ui/Menu';
import { Compare } from './Compare';
import { Details } from './Details';
import { Editor, useStartFrom } from './Editor';
import { choose, compare, edit, PAGE, useBrowser, useEntries } from './store';
import { ToolsetList } from './ToolsetList';
import './toolsets.css';

export { ToolRows, Tools } from './Tools';
export { PickedNames, ToolsetPicker } from './ToolsetList';

function ToolsetsPage({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const entries = useEntries();
  const { chosen, editing, comparing } = useBrowser();
  const entry = entries.find(({ name, kind }) => name === chosen?.name && kind === chosen.kind) ?? entries[0];
  return (
    <div className="tb-sets">
      <div className="tb-sets-side">
        <Button onClick={() => edit({ members: [] })}>
          <Icon name="plus" /> {t('custom.new')}
        </Button>
        <ToolsetList label={t('toolsets.page')} entries={entries} isPicked={(each) => each === entry} onPick={choose} />
      </div>
      <section className="tb-sets-main" aria-label={t('toolsets.details')} tabIndex={0}>
        {entry && <Details board={board} entry={entry} />}
      </section>
      {editing && <Editor board={board} editing={editing} />}
      {comparing && <Compare board={board} first={comparing} />}
    </div>
  );
}

export const toolsetsPage: PageEntry = { id: PAGE, label: 'toolsets.page', Content: ToolsetsPage };

/** For the menu of a platform's column. */
export function PlatformItems({ surface }: { surface: string }) {
  const { t } = useWording();
  const startFrom = useStartFrom();
  return (
    <>
      <MenuItem onSelect={() => startFrom(surface)}>{t('custom.from')}</MenuItem>
      <MenuItem onSelect={() => compare({ kind: 'platform', name: surface })}>{t('compare.open')}</MenuItem>
    </>
  );
}
