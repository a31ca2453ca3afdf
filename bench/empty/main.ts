// The empty window that Toolboard's launch and memory are compared with. It is set up as Toolboard's window is, and
// React draws one heading in it.
import { app, BrowserWindow, Menu } from 'electron';
import { join } from 'node:path';
import { PAGE_URL, registerScheme, servePage } from '../../electron/main/page';
import { lockDown, WEB_PREFERENCES } from '../../electron/main/security';

lockDown();
registerScheme();
Menu.setApplicationMenu(null);
void app.whenReady().then(() => {
  servePage(join(__dirname, '..', 'renderer'));
  const webPreferences = { ...WEB_PREFERENCES, preload: join(__dirname, '..', 'preload', 'preload.cjs') };
  return new BrowserWindow({ width: 1400, height: 900, webPreferences }).loadURL(PAGE_URL);
});
