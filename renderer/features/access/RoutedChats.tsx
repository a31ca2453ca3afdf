import type { RoutedChat } from '../../../shared/contract/access';
import { routedFrom } from '../../../shared/contract/where';
import type { Message } from '../../../shared/messages';
import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { useAnswer } from '../../state/queries';
import { Few } from '../../ui/Few';
import { Section } from '../../ui/layout';
import { MenuGroup, MenuItem } from '../../ui/Menu';
import { openPlace } from '../place';
import { OpenProfile } from './OpenProfile';

/** The platform's chats that are routed to another profile, and so do not get this column's tools. */
const useRoutedChats = (column: string) => routedFrom(useAnswer('routedChats', {}) ?? [], column);

const byProfile = (chats: readonly RoutedChat[]) => [...Map.groupBy(chats, ({ profile }) => profile)];

const MOST_NAMES = 4;

function fewNames(chats: readonly RoutedChat[]): (string | Message)[] {
  const names = chats.map(({ name }) => name);
  return names.length > MOST_NAMES + 1
    ? [...names.slice(0, MOST_NAMES), { id: 'list.more', values: { count: names.length - MOST_NAMES } }]
    : names;
}

export function RoutedChats({ column }: { column: string }) {
  const { t, rich } = useWording();
  const chats = useRoutedChats(column);
  return (
    chats.length > 0 && (
      <Section title={t('access.routed')}>
        <p className="tb-soft">{t('access.routed.intro', { count: chats.length, platform: chats[0]!.platform })}</p>
        <Few limit={3}>
          {byProfile(chats).map(([profile, served]) => (
            <div key={profile} className="tb-cluster">
              <p>{rich('access.routed.chat', { names: fewNames(served), count: served.length, profile })}</p>
              <OpenProfile name={profile} />
            </div>
          ))}
        </Few>
      </Section>
    )
  );
}

/** Items for a column's menu, which open the profiles that some of its chats are routed to. */
export function RoutedItems({ column }: { column: string }) {
  const { t } = useWording();
  const { shell } = useBackend();
  const chats = useRoutedChats(column);
  return (
    shell &&
    chats.length > 0 && (
      <MenuGroup label={t('access.routed')}>
        {byProfile(chats).map(([name, served]) => (
          <MenuItem
            key={name}
            hint={t('text', { text: fewNames(served) })}
            onSelect={() => openPlace(shell, { kind: 'profile', name })}
          >
            {t('access.open-profile', { profile: name })}
          </MenuItem>
        ))}
      </MenuGroup>
    )
  );
}

/**
 * How many of a platform's chats are routed to other profiles: briefly for a column's header, or as a sentence with
 * `inFull`.
 */
export function RoutedCount({ column, inFull }: { column: string; inFull?: boolean }) {
  const { t } = useWording();
  const { length: count } = useRoutedChats(column);
  return (
    count > 0 && (
      <span title={t('access.routed')}>{t(inFull ? 'access.routed.total' : 'access.routed.count', { count })}</span>
    )
  );
}
