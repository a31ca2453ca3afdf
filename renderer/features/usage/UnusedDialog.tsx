import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Intent } from '../../../shared/contract/intents';
import type { ColumnUsage } from '../../../shared/contract/usage';
import { useWording } from '../../i18n';
import { useClient } from '../../state/context';
import { addToDraft } from '../../state/draft';
import { usePreview } from '../../state/preview';
import { Checkbox } from '../../ui/controls';
import { Dialog } from '../../ui/Dialog';
import { Section } from '../../ui/layout';
import { toggled } from '../../ui/lists';
import { MenuItem } from '../../ui/Menu';
import { cellOf, useDays, USUAL_DAYS } from './queries';
import { tickedRows, tokensOf, turnOffUnused, useTrimming, type ColumnToTrim } from './unused';

export function UnusedItem({ column }: { column: ColumnToTrim }) {
  const { t } = useWording();
  return <MenuItem onSelect={() => turnOffUnused(column)}>{t('usage.unused.action')}</MenuItem>;
}

const close = () => turnOffUnused(undefined);

export function UnusedDialog() {
  const column = useTrimming((state) => state.column);
  useEffect(() => close, []);
  return column && <Proposal column={column} />;
}

/** Counts the calls afresh, so that a tool which was called a minute ago is not proposed as unused. */
function useFreshUsage(days: number, key: string) {
  const { backend, queries } = useClient();
  return useQuery({
    queryKey: ['unused', days, key],
    async queryFn() {
      const usage = await backend.board.usage({ days, fresh: true, parts: [key] });
      void queries.invalidateQueries({ queryKey: ['usage'] });
      return usage;
    },
  }).data;
}

function Proposal({ column: { key, label } }: { column: ColumnToTrim }) {
  const { t, rich } = useWording();
  const days = useDays() || USUAL_DAYS;
  const usage = useFreshUsage(days, key);
  const answer = usePreview();
  const [spared, setSpared] = useState<readonly string[]>([]);

  const column = usage?.kind === 'counted' ? usage.columns[key] : undefined;
  const ticked = answer ? tickedRows(answer, key) : [];
  const rows = column?.unused.filter(({ name }) => ticked.includes(name)) ?? [];
  const chosen = rows.filter(({ name }) => !spared.includes(name));
  const tokens = tokensOf(chosen);

  function whyNothing() {
    if (!usage) return 'usage.counting';
    if (usage.kind === 'failed') return usage.message;
    return column ? (column.obstacle ?? 'usage.unused.none') : 'usage.none';
  }

  function add() {
    close();
    addToDraft(
      ...chosen.map(({ name }): Intent => ({
        kind: 'switch',
        target: { kind: 'toolset', name },
        columns: [key],
        on: false,
      })),
    );
  }

  return (
    <Dialog
      title={t('usage.unused.title', { platform: label })}
      onClose={close}
      confirm={{ label: t('usage.unused.add'), disabled: chosen.length === 0, onClick: add }}
    >
      <p role="status">
        {column && rows.length > 0
          ? t('usage.unused.intro', { conversations: column.conversations, days })
          : rich(whyNothing())}
      </p>
      {column && rows.length > 0 && (
        <>
          <ul className="tb-unused-rows">
            {rows.map(({ name, tokens: cost }) => (
              <li key={name} className="tb-spread">
                <Checkbox checked={spared.includes(name)} onChange={(on) => setSpared(toggled(spared, name, on))}>
                  {name}
                </Checkbox>
                <span className="tb-hint">{t('usage.unused.tokens', { tokens: cost })}</span>
              </li>
            ))}
          </ul>
          <p aria-live="polite">
            <strong>
              {t('usage.unused.saves', { tokens, total: tokens * column.requests, requests: column.requests })}
            </strong>
          </p>
        </>
      )}
      {column && !column.obstacle && <Kept column={column} ticked={ticked} />}
    </Dialog>
  );
}

function Kept({ column, ticked }: { column: ColumnUsage; ticked: readonly string[] }) {
  const { t, rich } = useWording();
  const doubtOf = (name: string) => cellOf(column, { kind: 'toolset', name })?.doubt;
  const doubts = [...new Set(ticked.flatMap((name) => doubtOf(name) ?? []))];
  if (doubts.length === 0) return null;
  return (
    <Section title={t('usage.unused.kept')}>
      {doubts.map((doubt) => (
        <div key={doubt}>
          <p>{t('text', { text: ticked.filter((name) => doubtOf(name) === doubt) })}</p>
          <p className="tb-hint">{rich(`usage.doubt.${doubt}`)}</p>
        </div>
      ))}
    </Section>
  );
}
