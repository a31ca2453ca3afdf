import { storedPreferences } from './app/head-start';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import { App } from './app/App';
import { createClient } from './state/client';
import { ClientProvider } from './state/context';
import { usePreferences } from './state/preferences';

const client = createClient(window.toolboard);
void client.reload();
usePreferences.setState(await storedPreferences);

createRoot(document.getElementById('root')!).render(
  <ClientProvider client={client}>
    <App />
  </ClientProvider>,
);
