import { app, BrowserWindow, nativeTheme, screen } from 'electron';
import { join } from 'node:path';
import { PAGE_URL, servePage } from './page';
import { WEB_PREFERENCES } from './security';
import type { Memory } from './stored';

/** The page's own background, so that nothing flashes before it paints. */
const background = () => (nativeTheme.shouldUseDarkColors ? '#17191e' : '#ffffff');

const MAX_CRASHES_A_MINUTE = 5;

export function applyTheme({ preferences }: Memory): void {
  nativeTheme.themeSource = preferences.get().theme ?? 'system';
}

export function createWindow(memory: Memory): BrowserWindow {
  const packageRoot = app.getAppPath();
  applyTheme(memory);
  servePage(join(packageRoot, 'out', 'renderer'));
  const size = memory.windowSize;
  const { width, height, maximized } = size.get();
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    title: app.name,
    width: Math.min(width, room.width),
    height: Math.min(height, room.height),
    minWidth: 640,
    minHeight: 480,
    backgroundColor: background(),
    icon: join(packageRoot, 'build', 'window-icon.png'),
    webPreferences: { ...WEB_PREFERENCES, preload: join(packageRoot, 'out', 'preload', 'preload.cjs') },
  });
  void window.loadURL(PAGE_URL);
  if (maximized) window.maximize();

  nativeTheme.on('updated', () => window.setBackgroundColor(background()));
  window.on('close', () => {
    const bounds = window.getNormalBounds();
    size.set({ width: bounds.width, height: bounds.height, maximized: window.isMaximized() });
  });
  app.on('second-instance', () => {
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  return window;
}

/**
 * Reloads the page after a crash; it then gets its draft back from the main process. A page that keeps crashing is
 * given up.
 */
export function reloadAfterCrashes({ webContents }: BrowserWindow, giveUp: () => void): void {
  let crashes: number[] = [];
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    crashes = [...crashes.filter((time) => Date.now() - time < 60_000), Date.now()];
    if (crashes.length > MAX_CRASHES_A_MINUTE) giveUp();
    // Chromium is still clearing up during this event, so the reload waits until after it.
    else setImmediate(() => webContents.isDestroyed() || webContents.reload());
  });
}

/**
 * Asks before the window closes. On a signal, a logout or the Dock's Quit nobody may be there to answer, so the draft
 * is stored instead.
 */
export function askBeforeClosing(window: BrowserWindow, mayClose: () => Promise<boolean>, keepWork: () => void): void {
  let decided = false;
  app.on('before-quit', () => {
    if (!decided) keepWork();
    decided = true;
  });
  window.on('session-end', () => app.quit());
  window.on('close', (event) => {
    if (decided) return;
    event.preventDefault();
    void mayClose().then((may) => {
      decided ||= may;
      if (may) app.quit();
    });
  });
}
