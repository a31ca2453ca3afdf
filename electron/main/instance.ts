import { app } from 'electron';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { realPath } from '../host/disk/peek';

let claimed: string | undefined;

/**
 * Makes sure that a config is open in one window only. If another Toolboard has it open, that window comes forward and
 * this returns false.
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

/**
 * Electron has one single-instance lock, kept in `userData`. To get a lock for each config, `userData` points at a
 * folder of that config's while the lock is requested.
 */
function requestLock(key: string): boolean {
  const userData = app.getPath('userData');
  app.setPath('userData', join(userData, 'instances', key));
  const granted = app.requestSingleInstanceLock();
  app.setPath('userData', userData);
  return granted;
}
