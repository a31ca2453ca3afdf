import { createRoot } from 'react-dom/client';
import type { Backend } from '../shared/contract/backend';
import { en } from '../shared/messages/en';
import { ptBR } from '../shared/messages/pt-BR';
import './ui/base.css';
import { App } from './app/App';
import { provideMessages } from './i18n';
import { createClient } from './state/client';
import { ClientProvider } from './state/context';
import { usePreferences } from './state/preferences';

declare global {
  interface Window {
    readonly toolboard: Required<Backend>;
  }
}

provideMessages({ en, 'pt-BR': ptBR });

// The preferences come first, so that nothing is drawn in the wrong language.
void window.toolboard.shell.preferences({}).then((preferences) => {
  usePreferences.setState(preferences);
  createRoot(document.getElementById('root')!).render(
    <ClientProvider client={createClient(window.toolboard)}>
      <App />
    </ClientProvider>,
  );
});
