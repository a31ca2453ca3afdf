import { app } from 'electron';

export const WEB_PREFERENCES = { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false };

/**
 * Turns off Chromium's network, downloads, permissions and navigation for every page and session. Call this before
 * `ready`.
 */
export function lockDown(): void {
  // Chromium has nothing to fetch. Probes of configured endpoints use Node's network, which this leaves alone.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');

  app.on('session-created', (session) => {
    session.setPermissionRequestHandler((_page, _permission, grant) => grant(false));
    session.setPermissionCheckHandler(() => false);
    // With a language set, the spell checker downloads a dictionary even while it is off.
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
    session.on('will-download', (event) => event.preventDefault());
  });

  app.on('web-contents-created', (_event, page) => {
    page.setWindowOpenHandler(() => ({ action: 'deny' }));
    page.on('will-frame-navigate', (event) => event.preventDefault());
    page.on('will-attach-webview', (event) => event.preventDefault());
  });
}
