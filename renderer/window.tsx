import { createRoot } from 'react-dom/client';
import type { Backend } from '../shared/contract/backend';
import './ui/base.css';
import { App } from './app/App';
import { createClient } from './state/client';
import { ClientProvider } from './state/context';
import { usePreferences } from './state/preferences';

declare global {
  interface Window {
    readonly toolboard: Required<Backend>;
  }
}

// The preferences come first, so that nothing is drawn in the wrong language.
void window.toolboard.shell.preferences({}).then((preferences) => {
  usePreferences.setState(preferences);
  createRoot(document.getElementById('root')!).render(
    <ClientProvider client={createClient(window.toolboard)}>
      <App />
    </ClientProvider>,
  );
});
