import type { Activity, ActivityFilter } from '../../../shared/contract/activity';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';
import { DropMenu, MenuItem } from '../../ui/Menu';

interface FiltersProps {
  activity: Activity;
  filter: ActivityFilter;
  onChange: (filter: ActivityFilter) => void;
}

export function Filters({ activity: { people, columns, outcomes, fitting }, filter, onChange }: FiltersProps) {
  const { t, language } = useWording();
  const persons = people.map(({ key, id, label }) => ({ key, name: t(label), hint: t(label) === id ? '' : id }));
  return (
    <div className="tb-cluster">
      <FilterMenu
        label={t('activity.filter.person')}
        any={t('activity.filter.person.any')}
        options={persons.toSorted((a, b) => a.name.localeCompare(b.name, language))}
        chosen={filter.person}
        onChoose={(person) => onChange({ ...filter, person })}
      />
      <FilterMenu
        label={t('activity.filter.column')}
        any={t('activity.filter.column.any')}
        options={columns.map(({ key, label }) => ({ key, name: t(label) }))}
        chosen={filter.columns?.[0]}
        onChoose={(column) => onChange({ ...filter, columns: column === undefined ? undefined : [column] })}
      />
      <FilterMenu
        label={t('activity.head.outcome')}
        any={t('activity.filter.outcome.any')}
        options={outcomes.map((key) => ({ key, name: t(`activity.outcome.${key}`) }))}
        chosen={filter.outcome}
        onChoose={(outcome) => onChange({ ...filter, outcome })}
      />
      <span className="tb-hint">{t('activity.count', { count: fitting })}</span>
      {Object.values(filter).some((value) => value !== undefined) && (
        <Button variant="link" onClick={() => onChange({})}>
          {t('activity.filter.clear')}
        </Button>
      )}
    </div>
  );
}

interface FilterMenuProps<Key> {
  label: string;
  /** The name of the choice that filters nothing. */
  any: string;
  options: readonly { key: Key; name: string; hint?: string }[];
  chosen: Key | undefined;
  onChoose: (key: Key | undefined) => void;
}

function FilterMenu<Key extends string>({ label, any, options, chosen, onChoose }: FilterMenuProps<Key>) {
  const { t } = useWording();
  const name = options.find(({ key }) => key === chosen)?.name ?? chosen ?? any;
  return (
    <DropMenu label={label} chosen={name} aria-label={t('activity.filter.chosen', { filter: label, chosen: name })}>
      {[{ key: undefined, name: any, hint: undefined }, ...options].map((option) => (
        <MenuItem
          key={option.key ?? ''}
          checked={option.key === chosen}
          hint={option.hint}
          onSelect={() => onChoose(option.key)}
        >
          {option.name}
        </MenuItem>
      ))}
    </DropMenu>
  );
}
