import { app } from 'electron';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { realPath } from '../host/disk/peek';

let claimed: string | undefined;

/**
 * Keeps each config in one window. If another instance has this one open, that instance comes
 * forward, and this one keeps the config it had.
 */
export function claimConfig(configPath: string): boolean {
  const key = createHash('sha256').update(realPath(configPath)).digest('hex').slice(0, 16);
  if (key === claimed) return true;
  if (claimed) app.releaseSingleInstanceLock();
  const granted = requestLock(key);
  if (granted) claimed = key;
  else if (claimed) requestLock(claimed);
  return granted;
}

/** Electron keeps its one lock in `userData`, so each config has a folder that stands in for it meanwhile. */
function requestLock(key: string): boolean {
  const userData = app.getPath('userData');
  app.setPath('userData', join(userData, 'instances', key));
  const granted = app.requestSingleInstanceLock();
  app.setPath('userData', userData);
  return granted;
}
