import { memo } from 'react';
import type { ActivityEntry, LimitLink } from '../../../shared/contract/activity';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';

const HEADS = ['when', 'who', 'where', 'what', 'outcome'] as const;

interface TableProps {
  entries: readonly ActivityEntry[];
  now: number;
  onOpenLimit: (link: LimitLink) => void;
}

function dayOf(at: number, now: number): 'today' | 'yesterday' | 'other' {
  const [day, today] = [new Date(at), new Date(now)];
  if (day.toDateString() === today.toDateString()) return 'today';
  day.setDate(day.getDate() + 1);
  return day.toDateString() === today.toDateString() ? 'yesterday' : 'other';
}

export function EntryTable({ entries, now, onOpenLimit }: TableProps) {
  const { t } = useWording();
  return (
    <table className="tb-entries" aria-label={t('activity.title')}>
      <thead>
        <tr>
          {HEADS.map((head) => (
            <th key={head} scope="col">
              {t(`activity.head.${head}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {entries.map((entry) => (
          <Row key={entry.id} entry={entry} day={dayOf(entry.at, now)} onOpenLimit={onOpenLimit} />
        ))}
      </tbody>
    </table>
  );
}

const Row = memo(
  ({ entry, day, onOpenLimit }: { entry: ActivityEntry; day: string } & Pick<TableProps, 'onOpenLimit'>) => {
    const { t } = useWording();
    const { at, person, where, name, outcome, result, link } = entry;
    return (
      <tr data-outcome={outcome}>
        <td>{t('activity.when', { day, time: at })}</td>
        <td title={person.id}>{t(person.label)}</td>
        <td>{t(where)}</td>
        <td>
          <code>{name}</code>
        </td>
        <td>
          <span>{t(result)}</span>{' '}
          {link && (
            <Button variant="link" aria-label={t('activity.change.label', { name })} onClick={() => onOpenLimit(link)}>
              {t('activity.change')}
            </Button>
          )}
        </td>
      </tr>
    );
  },
);
