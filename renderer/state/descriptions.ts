import { useMutation } from '@tanstack/react-query';
import type { Target } from '../../shared/contract/intents';
import { useClient } from './context';

/** An MCP server's own descriptions, by tool. They may hold a secret, so only `open` fetches them, and none is kept. */
export function useDescriptions(target: Target) {
  const { backend } = useClient();
  const { data, mutate, reset, isError } = useMutation({
    gcTime: 0,
    throwOnError: false,
    async mutationFn() {
      const opened = await backend.board.openDescriptions({ target });
      return new Map(opened?.map(({ name, description }) => [name, description]));
    },
  });
  return { texts: data, failed: isError, open: () => mutate(), close: reset };
}
