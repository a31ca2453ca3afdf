import { contextBridge, ipcRenderer } from 'electron';

contextBridge.exposeInMainWorld('callRoute', (_profile: string, ...call: unknown[]) =>
  ipcRenderer.invoke('route', ...call),
);
