import { useMutation } from '@tanstack/react-query';
import type { Target } from '../../shared/contract/intents';
import { useClient } from './context';

/**
 * An MCP server's own descriptions of its tools. They may hold a secret, so they are fetched only when the user calls
 * `open`, and are never cached.
 */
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
