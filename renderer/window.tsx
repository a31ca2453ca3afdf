import { createRoot } from 'react-dom/client';
import type { Backend } from '../shared/contract/backend';
import type { Preferences } from '../shared/contract/shell';
import { ENGLISH, translationFor } from '../shared/messages/languages';
import './ui/base.css';
import { App } from './app/App';
import { languageOf, provideMessages } from './i18n';
import { createClient } from './state/client';
import { ClientProvider } from './state/context';
import { usePreferences } from './state/preferences';

declare global {
  interface Window {
    readonly toolboard: Required<Backend>;
  }
}

async function loadLanguage(preferences: Preferences) {
  const { locale, messages } = await translationFor(languageOf(preferences));
  provideMessages({ [locale]: messages });
}

async function start(backend: Required<Backend>) {
  const client = createClient(backend);
  const asked = backend.shell.preferences({});
  // The main process reads the home while the page draws its frame.
  void client.reload();

  // The preferences come first, so that nothing is drawn in the wrong language.
  const preferences = await asked;
  await loadLanguage(preferences);
  usePreferences.setState(preferences);
  usePreferences.subscribe((now, before) => {
    // The empty change makes the page take its words again, now that the chosen language is there.
    if (now.language !== before.language) void loadLanguage(now).then(() => usePreferences.setState({}));
  });
  createRoot(document.getElementById('root')!).render(
    <ClientProvider client={client}>
      <App />
    </ClientProvider>,
  );
}

provideMessages({ en: ENGLISH.messages });
void start(window.toolboard);
