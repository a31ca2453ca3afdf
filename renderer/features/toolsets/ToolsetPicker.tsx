import { useWording } from '../../i18n';
import { IconButton } from '../../ui/controls';
import { Few } from '../../ui/Few';
import { useEntries } from './store';
import { ToolsetList } from './ToolsetList';

interface PickerProps {
  names: readonly string[];
  onChange: (names: string[]) => void;
}

export function ToolsetPicker({ label, names, onChange }: PickerProps & { label: string }) {
  const add = (added: string[]) => onChange([...new Set([...names, ...added])]);
  return (
    <ToolsetList
      label={label}
      entries={useEntries().filter(({ ignored }) => !ignored)}
      isPicked={({ name }) => names.includes(name)}
      onPick={({ name }) => (names.includes(name) ? onChange(names.filter((other) => other !== name)) : add([name]))}
      onType={add}
    />
  );
}

export function PickedNames({ names, onChange }: PickerProps) {
  const { t } = useWording();
  return (
    <div className="tb-cluster tb-names tb-sets-picked">
      <Few limit={20}>
        {names.map((name) => (
          <span key={name}>
            <code>{name}</code>
            <IconButton
              icon="cross"
              label={t('toolsets.remove', { name })}
              onClick={() => onChange(names.filter((other) => other !== name))}
            />
          </span>
        ))}
      </Few>
    </div>
  );
}
