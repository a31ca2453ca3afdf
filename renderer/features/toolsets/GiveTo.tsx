import type { ToolsetDetails } from '../../../shared/contract/toolsets';
import type { ColumnView, ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { DropMenu, MenuGroup, MenuItem } from '../../ui/Menu';

/**
 * Adds a custom toolset to a platform's list. The platform keeps its other tools, and follows later edits of the
 * toolset.
 */
export function GiveTo({ board, details: { name, uses } }: { board: ReadyBoard; details: ToolsetDetails }) {
  const { t } = useWording();
  const having = uses.find(({ kind }) => kind === 'listed')?.names ?? [];
  const item = ({ key, label }: ColumnView) => (
    <MenuItem
      key={key}
      disabled={having.includes(key)}
      hint={having.includes(key) && t('custom.give.has')}
      onSelect={() => addToDraft({ kind: 'switch', target: { kind: 'toolset', name }, columns: [key], on: true })}
    >
      {t(label)}
    </MenuItem>
  );
  return (
    <DropMenu label={t('custom.give')} chosen={t('custom.give')}>
      <MenuGroup label={t('ui.platforms.suggested')}>
        {board.platforms.filter(({ suggested }) => suggested).map(item)}
      </MenuGroup>
      <MenuGroup label={t('panel.platform.others')}>
        {board.platforms.filter(({ suggested }) => !suggested).map(item)}
      </MenuGroup>
    </DropMenu>
  );
}
