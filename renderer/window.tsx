import { createRoot } from 'react-dom/client';
import type { Backend } from '../shared/contract/backend';
import './ui/base.css';
import { App } from './app/App';
import { createClient } from './state/client';
import { ClientProvider } from './state/context';
import { restorePreferences } from './state/preferences';

declare global {
  interface Window {
    readonly toolboard: Backend;
  }
}

const client = createClient(window.toolboard);
void client.reload();
await restorePreferences(client.backend);

createRoot(document.getElementById('root')!).render(
  <ClientProvider client={client}>
    <App />
  </ClientProvider>,
);
