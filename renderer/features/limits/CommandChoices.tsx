import { useState } from 'react';
import type { Preview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { Checkbox } from '../../ui/controls';
import { toggled } from '../../ui/lists';
import './limits.css';

type Group = Preview['chatCommands'][number]['group'];

/** The groups of chat commands, from the least harmful to the most. */
const GROUPS: readonly Group[] = ['changeSettingsWithGlobal', 'startWork', 'reveal', 'liftApprovals', 'changeSettings'];

interface ChoicesProps {
  all: Preview['chatCommands'];
  picked: readonly string[];
  onChange: (names: string[]) => void;
}

/** The chat commands that a column's guests keep besides those that every guest has. */
export function CommandChoices({ all, picked, onChange }: ChoicesProps) {
  const { t, rich } = useWording();
  // The user's aliases and other plugins' commands. They are remembered, so that one stays in view when it is unticked.
  const [own] = useState(() => picked.filter((name) => !all.some((command) => command.name === name)));
  const namesIn = (group: Group) => all.filter((command) => command.group === group).map(({ name }) => name);
  const groups = [...GROUPS.map((group) => [group, namesIn(group)] as const), ['own', own] as const];
  const toggle = (name: string, isOn: boolean) => onChange(toggled(picked, name, isOn));
  return (
    <div className="tb-stack">
      <p className="tb-soft">{rich('commands.intro')}</p>
      {groups
        .filter(([, names]) => names.length > 0)
        .map(([group, names]) => (
          <fieldset key={group} className="tb-commands">
            <legend className="tb-caption">{t(`commands.group.${group}`)}</legend>
            {names.map((name) => (
              <Checkbox key={name} checked={picked.includes(name)} onChange={(isOn) => toggle(name, isOn)}>
                <code>/{name}</code>
              </Checkbox>
            ))}
          </fieldset>
        ))}
    </div>
  );
}
