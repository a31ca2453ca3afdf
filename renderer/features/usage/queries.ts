import { useQuery } from '@tanstack/react-query';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/shallow';
import { platformOf } from '../../../shared/catalog/parts';
import type { Target } from '../../../shared/contract/intents';
import type { ColumnUsage } from '../../../shared/contract/usage';
import type { AnsweredDraft } from '../../state/client';
import { useClient } from '../../state/context';
import { usePreferences } from '../../state/preferences';
import { useBoardQuery } from '../../state/queries';

export const PERIODS = [7, 30, 90] as const;
export const USUAL_DAYS = 30;
const RECOUNT_MS = 5 * 60_000;

/** Over how many days calls are counted, or 0 while the user hides the counts. */
export const useDays = () => usePreferences(({ usageDays = USUAL_DAYS }) => usageDays);

const partsIn = (answer: AnsweredDraft | undefined) =>
  Object.keys(answer?.preview.columns ?? {}).filter((key) => platformOf(key) !== key);

/** The counts of calls. They are undefined until the first count arrives, and while the user hides them. */
export function useUsage() {
  const days = useDays();
  // Each answer carries its config's path, so that the previous home's counts are not shown while a new home is
  // counted.
  const file = useQuery({ ...useClient().boardQuery, select: ({ view }) => view.place.configPath }).data;
  const parts = useStore(useClient().latestPreview, useShallow(partsIn));
  const { data } = useBoardQuery(
    ['usage', days, parts],
    async (api, { place }) => ({ file: place.configPath, usage: days === 0 ? null : await api.usage({ days, parts }) }),
    { refetchInterval: RECOUNT_MS },
  );
  return (days > 0 && data?.file === file && data?.usage) || undefined;
}

export const cellOf = ({ cells }: ColumnUsage, { kind, name }: Target) => cells[`${kind} ${name}`];
