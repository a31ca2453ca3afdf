import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import type { ListingApi } from '../../../shared/contract/servers';
import { useClient } from '../../state/context';
import { attempt } from '../../state/notice';

export type ListingResult = Awaited<ReturnType<ListingApi['listTools']>>;

/** Plans a listing of each server, and runs those that the user agrees to, one at a time. Unmounting ends them. */
export function useListing(api: ListingApi, servers: readonly string[]) {
  const { queries } = useClient();
  const [results, setResults] = useState<ReadonlyMap<string, ListingResult>>(new Map());
  const [running, setRunning] = useState<string>();
  const isMounted = useRef(false);
  // A failed listing changes no file and so does not move the board's stamp. The server cards are fetched again by hand
  // to show the failure.
  const renewCards = () => queries.invalidateQueries({ queryKey: ['servers'] });

  // The plans are not fetched again when the file changes, so that the command which the user agrees to cannot change
  // just before the click.
  const planning = useQuery({
    queryKey: ['planListing', servers],
    gcTime: 0,
    async queryFn() {
      const plans = new Map<string, Awaited<ReturnType<ListingApi['planListing']>>>();
      for (const server of servers) plans.set(server, await api.planListing({ server }));
      void renewCards();
      return plans;
    },
  });

  const listing = useMutation({
    async mutationFn(chosen: readonly string[]) {
      const found = new Map<string, ListingResult>();
      for (const server of chosen) {
        const plan = planning.data?.get(server);
        if (!plan || !isMounted.current) continue;
        setRunning(server);
        found.set(server, plan.kind === 'failed' ? plan : await api.listTools({ server, ticket: plan.ticket }));
        setResults(new Map(found));
        void renewCards();
      }
      return found;
    },
    onMutate: () => setResults(new Map()),
    onSettled: () => setRunning(undefined),
  });

  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
      attempt(api.cancelListing({}));
    };
  }, [api]);

  return { plans: planning.data, planAgain: planning.refetch, run: listing.mutate, running, results };
}
