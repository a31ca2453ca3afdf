import type { ReadyBoard, ColumnPreview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { showPartDialog, hidePart, showPart, unfold } from '../../state/parts';
import { viewOf, type ShownColumn } from '../../state/columns';
import { MenuGroup, MenuItem } from '../../ui/Menu';

interface ItemsProps {
  board: ReadyBoard;
  column: ShownColumn;
  preview: ColumnPreview;
}

/** The items of a platform's menu that fold its parts, or add a column for groups, people or a chat. */
export function AddPartItems({ board, column, preview }: ItemsProps) {
  const { t } = useWording();
  const { key: platform, label, parts } = column;
  const [groups, others] = ['groups', 'others'].map(
    (kind) => board.parts.find(({ part }) => part?.platform === platform && part.kind === kind)?.key,
  );
  const about = (kind: string) => t('part.about', { kind, platform: label });
  return (
    <>
      {parts && (
        <MenuGroup>
          <MenuItem onSelect={() => unfold(platform, !parts.open)}>
            {t('part.fold', { open: String(parts.open), count: parts.count, platform: label })}
          </MenuItem>
        </MenuGroup>
      )}
      {groups && others && (
        <MenuGroup label={t('part.add')}>
          <MenuItem hint={about('groups')} onSelect={() => showPart(groups)}>
            {t('part.name', { kind: 'groups', name: '' })}
          </MenuItem>
          <MenuItem hint={t('people.add.hint')} onSelect={() => showPartDialog({ about: 'people', platform })}>
            {t('people.add')}
          </MenuItem>
          <MenuItem
            hint={about('others')}
            onSelect={() =>
              preview.owners.length > 0
                ? showPart(others)
                : showPartDialog({ about: 'owners', platform, thenAdd: others })
            }
          >
            {preview.owners.length > 0 ? t('part.name', { kind: 'others', name: '' }) : t('part.add.others')}
          </MenuItem>
          <MenuItem onSelect={() => showPartDialog({ about: 'chat', platform })}>{t('part.add.chat')}</MenuItem>
        </MenuGroup>
      )}
    </>
  );
}

/**
 * The items of a part's menu. A cron job or a webhook route keeps its column for as long as Hermes has it, so only its
 * limits can be cleared.
 */
export function PartItems({ board, column: { key, part } }: Omit<ItemsProps, 'preview'>) {
  const { t } = useWording();
  if (!part) return null;
  const { platform, kind, state } = part;
  if (kind === 'people') return <ListItems column={key} platform={platform} />;
  const stays = (kind === 'job' || kind === 'route') && state !== 'gone';
  function clear() {
    addToDraft({ kind: 'reset', column: key });
    hidePart(key);
  }
  return (
    <>
      {kind === 'others' && (
        <MenuItem onSelect={() => showPartDialog({ about: 'owners', platform })}>{t('part.owners')}</MenuItem>
      )}
      <MenuItem
        hint={stays ? undefined : t('part.remove.hint', { platform: viewOf(platform, board).label })}
        onSelect={clear}
      >
        {t(stays ? 'part.clear' : 'part.remove')}
      </MenuItem>
    </>
  );
}

function ListItems({ column, platform }: { column: string; platform: string }) {
  const { t } = useWording();
  function remove() {
    addToDraft({ kind: 'people', column, ids: [] });
    hidePart(column);
  }
  return (
    <>
      <MenuItem onSelect={() => showPartDialog({ about: 'people', platform, list: column })}>
        {t('people.edit')}
      </MenuItem>
      <MenuItem hint={t('people.reset.hint')} onSelect={() => addToDraft({ kind: 'reset', column })}>
        {t('part.clear')}
      </MenuItem>
      <MenuItem hint={t('people.remove.hint')} onSelect={remove}>
        {t('people.remove')}
      </MenuItem>
    </>
  );
}
