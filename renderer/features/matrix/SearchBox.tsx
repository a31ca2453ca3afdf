import { use, useState } from 'react';
import { useWording } from '../../i18n';
import { HasPages } from '../../state/context';
import { searchFor, useView } from '../../state/view';
import { Icon } from '../../ui/Icon';
import { useCommand } from '../commands';

export function SearchBox() {
  const { t } = useWording();
  const search = useView((view) => view.search);
  const takesCommands = use(HasPages);
  const [command, setCommand] = useState('');
  const { inputProps, popup } = useCommand(command, setCommand);

  function type(text: string) {
    const isCommand = takesCommands && text.trimStart().startsWith('/');
    const next = isCommand ? '' : text;
    setCommand(isCommand ? text : '');
    if (next !== search) searchFor(next);
  }

  return (
    <div className="tb-search">
      <Icon name="search" />
      <input
        type="search"
        className="tb-input"
        value={search}
        maxLength={1000}
        spellCheck={false}
        aria-label={t('ui.search.label')}
        placeholder={t(takesCommands ? 'command.placeholder' : 'ui.search.label')}
        onChange={(event) => type(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.closest('.tb-root')?.querySelector<HTMLElement>('.tb-grid [tabindex="0"]')?.focus();
        }}
        {...(command && inputProps)}
      />
      {popup}
    </div>
  );
}
