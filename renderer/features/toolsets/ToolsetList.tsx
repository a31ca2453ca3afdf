import { useEffect, useId, useRef, useState, type KeyboardEvent } from 'react';
import { matcherFor } from '../../../shared/contract/search';
import type { ToolsetEntry } from '../../../shared/contract/toolsets';
import { useWording } from '../../i18n';
import { nearest } from '../../ui/lists';

export const byKind = (entries: readonly ToolsetEntry[]) => [...Map.groupBy(entries, ({ kind }) => kind)];

interface ListProps {
  label: string;
  entries: readonly ToolsetEntry[];
  isPicked: (entry: ToolsetEntry) => boolean;
  onPick: (entry: ToolsetEntry) => void;
  /**
   * If given, several toolsets can be picked, and Enter in the filter passes on the typed names, even ones that the
   * list lacks.
   */
  onType?: (names: string[]) => void;
}

/** A filter and a listbox: two stops for the Tab key, however many toolsets there are. */
export function ToolsetList({ label, entries, isPicked, onPick, onType }: ListProps) {
  const { t } = useWording();
  const id = useId();
  const listRef = useRef<HTMLDivElement>(null);
  const [filter, setFilter] = useState('');
  const [cursor, setCursor] = useState<string>();
  const { spells } = matcherFor(filter);
  const shown = entries.filter(({ name }) => spells(name));
  const at = shown.findIndex((entry) => (onType ? entry.name === cursor : isPicked(entry)));
  const activeId = at < 0 ? undefined : `${id}${at}`;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function moveTo(entry: ToolsetEntry | undefined) {
    setCursor(entry?.name);
    if (entry && !onType) onPick(entry);
  }

  function onListKey(event: KeyboardEvent) {
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, Home: -Infinity, End: Infinity };
    const step = Object.entries(steps).find(([key]) => key === event.key)?.[1];
    if (step) moveTo(nearest(shown, at + step));
    else if (shown[at] && [' ', 'Enter'].includes(event.key)) onPick(shown[at]);
    else return;
    event.preventDefault();
  }

  function onFilterKey(event: KeyboardEvent) {
    if (event.key === 'Enter' && onType) {
      onType(filter.split(',').flatMap((name) => name.trim() || []));
      setFilter('');
    } else if (event.key === 'ArrowDown' || event.key === 'Enter') {
      moveTo(shown.find(({ name }) => name === filter.trim()) ?? shown[0]);
      listRef.current?.focus();
    } else return;
    event.preventDefault();
  }

  return (
    <>
      <input
        className="tb-input"
        value={filter}
        maxLength={1000}
        spellCheck={false}
        aria-label={t('toolsets.filter')}
        placeholder={t(onType ? 'toolsets.filter-or-add' : 'toolsets.filter')}
        onChange={(event) => setFilter(event.target.value)}
        onKeyDown={onFilterKey}
      />
      <p aria-live="polite" className={shown.length === 0 ? 'tb-soft' : 'tb-unseen'}>
        {shown.length === 0 && filter && t('toolsets.no-match')}
      </p>
      <div
        ref={listRef}
        className="tb-sets-list"
        role="listbox"
        tabIndex={0}
        hidden={shown.length === 0}
        aria-label={label}
        aria-multiselectable={onType !== undefined}
        aria-activedescendant={activeId}
        onKeyDown={onListKey}
      >
        {byKind(shown).map(([kind, group]) => (
          <div key={kind} role="group" aria-label={t('toolsets.kind', { kind })}>
            <div className="tb-caption" aria-hidden>
              {t('toolsets.kind', { kind })}
            </div>
            {group.map((entry) => (
              <div
                key={entry.name}
                id={`${id}${shown.indexOf(entry)}`}
                role="option"
                aria-selected={isPicked(entry)}
                data-active={entry === shown[at] || undefined}
                onClick={() => {
                  setCursor(entry.name);
                  onPick(entry);
                }}
              >
                {onType && <span className={isPicked(entry) ? 'tb-box tb-box-on' : 'tb-box'} />}
                <code className="tb-clip">{entry.name}</code>{' '}
                <span className="tb-hint">
                  {entry.count === undefined
                    ? t('toolsets.unknown')
                    : t(entry.ignored ? 'toolsets.ignored' : 'ui.tools', { count: entry.count })}
                </span>
              </div>
            ))}
          </div>
        ))}
      </div>
    </>
  );
}
