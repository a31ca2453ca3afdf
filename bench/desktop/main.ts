// A stand-in for Hermes Desktop. As in that app, a plugin's request goes by IPC to the main process, and by HTTP from
// there.
import { app, BrowserWindow, ipcMain, Menu } from 'electron';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import type { RestRequest } from '../../e2e/panel/relay';

const { BENCH_PAGE = '', BENCH_RELAY = '' } = process.env;

function callRoute(...[path, { method, body } = {}]: RestRequest) {
  return new Promise((resolve, reject) => {
    const options = { method, headers: { 'content-type': 'application/json' } };
    request(`${BENCH_RELAY}/api/plugins/toolboard${path}`, options, (response) => resolve(json(response)))
      .on('error', reject)
      .end(JSON.stringify(body));
  });
}

Menu.setApplicationMenu(null);
ipcMain.handle('route', (_event, ...call: RestRequest) => callRoute(...call));
void app.whenReady().then(() => {
  const webPreferences = { preload: join(__dirname, '..', 'preload', 'preload.cjs') };
  return new BrowserWindow({ width: 1400, height: 900, webPreferences }).loadFile(BENCH_PAGE);
});
