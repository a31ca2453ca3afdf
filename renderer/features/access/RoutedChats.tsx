import type { RoutedChat } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { useBoardQuery } from '../../state/queries';
import { Few } from '../../ui/Few';
import { Section } from '../../ui/layout';
import { MenuGroup, MenuItem } from '../../ui/Menu';
import { openPlace } from '../place';
import { OpenProfile } from './buttons';

/** A platform's chats that do not get its column's tools. */
const useRoutedChats = (column: string): readonly RoutedChat[] =>
  useBoardQuery(['routedChats', column], (api) => api.routedChats({ column })).data ?? [];

function byProfile(chats: readonly RoutedChat[]) {
  const names = new Map<string, string[]>();
  for (const { profile, name } of chats) names.set(profile, [...(names.get(profile) ?? []), name]);
  return [...names];
}

const MOST_NAMES = 4;

function useNames() {
  const { t } = useWording();
  return (names: readonly string[]) =>
    names.length > MOST_NAMES + 1
      ? [...names.slice(0, MOST_NAMES), t('list.more', { count: names.length - MOST_NAMES })]
      : names;
}

export function RoutedChats({ column }: { column: string }) {
  const { t, rich } = useWording();
  const [chats, few] = [useRoutedChats(column), useNames()];
  return (
    chats.length > 0 && (
      <Section title={t('access.routed')}>
        <p className="tb-soft">{t('access.routed.intro', { count: chats.length, platform: chats[0]!.platform })}</p>
        <Few limit={3}>
          {byProfile(chats).map(([profile, names]) => (
            <div key={profile} className="tb-cluster">
              <p>{rich('access.routed.chat', { names: few(names), count: names.length, profile })}</p>
              <OpenProfile name={profile} />
            </div>
          ))}
        </Few>
      </Section>
    )
  );
}

/** For a column's menu. */
export function RoutedItems({ column }: { column: string }) {
  const { t } = useWording();
  const { shell } = useBackend();
  const [chats, few] = [useRoutedChats(column), useNames()];
  return (
    shell &&
    chats.length > 0 && (
      <MenuGroup label={t('access.routed')}>
        {byProfile(chats).map(([name, names]) => (
          <MenuItem
            key={name}
            hint={t('text', { text: few(names) })}
            onSelect={() => openPlace(shell, { kind: 'profile', name })}
          >
            {t('access.open-profile', { profile: name })}
          </MenuItem>
        ))}
      </MenuGroup>
    )
  );
}

/** For a column's header. */
export function RoutedCount({ column }: { column: string }) {
  const { t } = useWording();
  const { length: count } = useRoutedChats(column);
  return count > 0 && <span title={t('access.routed')}>{t('access.routed.count', { count })}</span>;
}
