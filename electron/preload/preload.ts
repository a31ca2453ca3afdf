import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Backend, BackendEvent } from '../../shared/contract/backend';
import { CALLS_FLAG, DROP_CHANNEL, EVENT_CHANNEL } from '../channels';

const channels = (process.argv.find((flag) => flag.startsWith(CALLS_FLAG)) ?? '').slice(CALLS_FLAG.length).split(',');

const callsOf = (api: keyof Backend) =>
  Object.fromEntries(
    channels
      .filter((channel) => channel.startsWith(`${api}.`))
      .map((channel) => [channel.slice(api.length + 1), (argument: unknown) => ipcRenderer.invoke(channel, argument)]),
  );

const subscribe: Required<Backend>['subscribe'] = (listener) => {
  // Electron's event would hand the page its sender, and with that all of IPC.
  const forward = (_event: unknown, event: BackendEvent) => listener(event);
  ipcRenderer.on(EVENT_CHANNEL, forward);
  return () => void ipcRenderer.off(EVENT_CHANNEL, forward);
};

contextBridge.exposeInMainWorld('toolboard', { board: callsOf('board'), shell: callsOf('shell'), subscribe });

// Only a file that the user really dropped has a path, so the page cannot name one to open.
window.addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
window.addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  const path = webUtils.getPathForFile(file);
  if (path) void ipcRenderer.invoke(DROP_CHANNEL, { path });
});
