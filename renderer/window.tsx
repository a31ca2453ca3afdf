import { storedPreferences } from './app/head-start';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import { App } from './app/App';
import { createClient } from './state/client';
import { ClientProvider } from './state/context';
import { useDraft } from './state/draft';
import { drawFirstFrame } from './state/first-frame';
import { usePreferences } from './state/preferences';
import { prefetchPreview } from './state/queries';

/** Draws once, when the matrix has its answers. */
async function start() {
  const client = createClient(window.toolboard);
  const loading = client.reload().then(() => prefetchPreview(client, useDraft.getState().draft));
  const root = createRoot(document.getElementById('root')!);
  usePreferences.setState(await storedPreferences);
  await loading;

  const app = (
    <ClientProvider client={client}>
      <App />
    </ClientProvider>
  );
  drawFirstFrame(() => flushSync(() => root.render(app)));
}

void start();
