import { QueryClientProvider } from '@tanstack/react-query';
import { createContext, use, useEffect, type ReactNode } from 'react';
import type { Client } from './client';

const ClientContext = createContext<Client | undefined>(undefined);

export function ClientProvider({ client, children }: { client: Client; children: ReactNode }) {
  useEffect(() => client.watch(), [client]);
  return (
    <ClientContext value={client}>
      <QueryClientProvider client={client.queries}>{children}</QueryClientProvider>
    </ClientContext>
  );
}

export function useClient() {
  const client = use(ClientContext);
  if (!client) throw new Error('There is no ClientProvider above this component');
  return client;
}

export const useBackend = () => useClient().backend;

/**
 * Gives a function that copies text. The window's page has no permission to use the clipboard, so there the main
 * process copies it.
 */
export function useCopy() {
  const { shell } = useBackend();
  return (text: string): Promise<unknown> => shell?.copyText({ text }) ?? navigator.clipboard.writeText(text);
}
