import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Backend, BackendEvent } from '../../shared/contract/backend';
import { boardArguments } from '../../shared/contract/board';
import { shellArguments } from '../../shared/contract/shell';
import { DROP_CHANNEL, EVENT_CHANNEL } from '../channels';

const callsOf = (api: keyof Backend, schemas: object) =>
  Object.fromEntries(
    Object.keys(schemas).map((call) => [call, (argument: unknown) => ipcRenderer.invoke(`${api}.${call}`, argument)]),
  );

const subscribe: Required<Backend>['subscribe'] = (listener) => {
  // Electron's event would hand the page its sender, and with that all of IPC.
  const forward = (_event: unknown, event: BackendEvent) => listener(event);
  ipcRenderer.on(EVENT_CHANNEL, forward);
  return () => void ipcRenderer.off(EVENT_CHANNEL, forward);
};

const backend = { board: callsOf('board', boardArguments), shell: callsOf('shell', shellArguments), subscribe };
contextBridge.exposeInMainWorld('toolboard', backend);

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
