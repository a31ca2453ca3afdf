// The heads of the table's columns, where people are picked.
import { useState, type ReactNode } from 'react';
import type { KnownPerson } from '../../../shared/contract/access';
import { isListName } from '../../../shared/contract/ids';
import type { GuestColumn } from '../../../shared/contract/sharing';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { closePopoverAround, Popover } from '../../ui/Popover';
import { TextField } from '../../ui/TextField';
import { NARROW_PX } from '../../ui/useIsNarrow';
import { PeoplePicker } from '../parts';
import { withGuest, withOwners, withPeople, type TableProps } from './choices';

const idsOf = (people: readonly KnownPerson[]) => people.map(({ id }) => id);

interface PeopleProps {
  title: string;
  people: readonly KnownPerson[];
  /** The button's text, and what a screen reader says for it. */
  action: string;
  label: string;
  children: ReactNode;
}

/**
 * A column heading with its people and a button that picks them. The button is beside the title, so that its picker
 * neither covers the column nor moves as names are added.
 */
function People({ title, people, action, label, children }: PeopleProps) {
  const { t } = useWording();
  return (
    <th scope="col">
      <div className="tb-spread tb-share-title">
        <strong>{title}</strong>
        <Popover
          label={label}
          placement={innerWidth < NARROW_PX ? 'bottom-start' : 'right-start'}
          trigger={(props) => (
            <Button variant="link" aria-label={label} {...props}>
              {action}
            </Button>
          )}
        >
          <div className="tb-stack">{children}</div>
        </Popover>
      </div>
      <div className="tb-cluster tb-share-people">
        {people.map(({ id, name }) => (
          <bdi key={id} title={id}>
            {name ?? id}
          </bdi>
        ))}
        {people.length === 0 && <span className="tb-hint">{t('share.people.none')}</span>}
      </div>
    </th>
  );
}

export function OwnersHead({ platform, sharing: { owners }, choices, change }: TableProps) {
  const { t } = useWording();
  return (
    <People title={t('share.you')} people={owners} action={t('share.change')} label={t('share.owners.label')}>
      <PeoplePicker
        platform={platform}
        picked={choices.owners ?? idsOf(owners)}
        onChange={(ids) => change(withOwners(ids))}
      />
    </People>
  );
}

export function GuestHead({ platform, sharing, guest, choices, change }: TableProps & { guest: GuestColumn }) {
  const { t } = useWording();
  const { key, label, people, remark } = guest;
  if (!people) {
    return (
      <th scope="col">
        <div className="tb-spread tb-share-title">
          <strong>{t(label)}</strong>
        </div>
        {remark && <p className="tb-hint">{t(remark)}</p>}
      </th>
    );
  }
  return (
    <People
      title={t(label)}
      people={people}
      action={t('share.people.add')}
      label={t('share.people.add.label', { list: label })}
    >
      <PeoplePicker
        platform={platform}
        picked={choices.guests[key]?.ids ?? idsOf(people)}
        except={idsOf(sharing.owners)}
        onChange={(ids) => change(withPeople(key, ids))}
      />
      <div>
        <Button variant="link" onClick={() => change(withGuest(key, { isRemoved: true }))}>
          {t('share.list.remove')}
        </Button>
      </div>
    </People>
  );
}

export function NewList({ platform, change }: TableProps) {
  const { t } = useWording();
  const [name, setName] = useState('');
  const id = name.trim().toLowerCase();
  return (
    <Popover
      label={t('share.list.add')}
      placement="bottom-end"
      trigger={(props) => (
        <Button variant="link" {...props}>
          <Icon name="plus" />
          {t('share.list.add')}
        </Button>
      )}
    >
      <form
        className="tb-stack"
        onSubmit={(event) => {
          event.preventDefault();
          if (!isListName(id)) return;
          closePopoverAround(event.currentTarget);
          change(withGuest(`${platform}/people/${id}`, { isRemoved: false }));
          setName('');
        }}
      >
        <TextField label={t('share.list.name')} autoFocus required maxLength={40} value={name} onChange={setName} />
        <p className="tb-hint" role="status">
          {id !== '' && !isListName(id) && t('people.bad-name', { name: name.trim() })}
        </p>
        <div>
          <Button type="submit">{t('share.list.create')}</Button>
        </div>
      </form>
    </Popover>
  );
}
