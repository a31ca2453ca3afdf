import { useState } from 'react';
import { useWording } from '../../i18n';
import { searchFor, useView } from '../../state/view';
import { Icon } from '../../ui/Icon';
import { useCommand } from '../commands';

/** Searches the matrix, or takes a `/tools` command. A command applies to `column`, or else to the focused column. */
export function SearchBox({ column }: { column?: string }) {
  const { t } = useWording();
  const search = useView((view) => view.search);
  const [command, setCommand] = useState('');
  const { inputProps, popup } = useCommand(command, setCommand, column);

  function type(text: string) {
    const isCommand = text.trimStart().startsWith('/');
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
        placeholder={t('command.placeholder')}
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
