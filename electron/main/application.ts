import { app, type BrowserWindow } from 'electron';
import * as z from 'zod/mini';
import type { Catalog } from '../../shared/catalog/catalog';
import type { BackendEvent } from '../../shared/contract/backend';
import { boardArguments } from '../../shared/contract/board';
import { shellArguments, type ShellApi } from '../../shared/contract/shell';
import { say } from '../../shared/messages';
import { DROP_CHANNEL, EVENT_CHANNEL } from '../channels';
import { locate, type Location } from '../host/locate';
import { createDialogs } from './dialogs';
import type { Flags } from './flags';
import { answer, serve } from './ipc';
import { adoptLoginShell } from './login-shell';
import { setMenu } from './menu';
import { createNavigator } from './navigator';
import { createShellApi } from './shell-api';
import type { Memory } from './stored';
import { applyTheme, askBeforeClosing, reloadAfterCrashes } from './window';
import { loadLanguage } from './wording';

export interface Launch {
  readonly kind: 'launch';
  readonly flags: Flags;
  readonly location: Location;
  readonly catalog?: Catalog;
}

/** Joins the window to the board, the menu and the dialogs. */
export async function startApplication(
  { flags, location, catalog }: Launch,
  window: BrowserWindow,
  memory: Memory,
): Promise<void> {
  await loadLanguage();
  const page = window.webContents;
  const dialogs = createDialogs(window);

  function send(event: BackendEvent) {
    if (page.isDestroyed()) return;
    page.send(EVENT_CHANNEL, event);
    if (event.kind === 'opened') showMenu();
  }
  const navigator = createNavigator(location, memory, dialogs, { catalog, noAsk: flags.noAsk, send });
  const shellApi = createShellApi(navigator, memory, dialogs, async () => {
    applyTheme(memory);
    await loadLanguage();
    showMenu();
  });

  /** Shows a native error for a config that was opened from the menu or by a drop. The page shows its own failures. */
  const showFailure = (opening: ReturnType<ShellApi['open']>) =>
    void opening.then((outcome) => outcome.kind === 'failed' && dialogs.showError(outcome.message));

  function showMenu() {
    setMenu(navigator.places().recent, {
      open: (destination) => showFailure(navigator.open(destination)),
      command: (command) => send({ kind: 'menu', command }),
      reveal: () => void shellApi.revealConfig({}),
      close: () => window.close(),
    });
  }

  serve(page, 'board', boardArguments, () => navigator.current().board);
  serve(page, 'shell', shellArguments, () => shellApi);
  answer(page, DROP_CHANNEL, z.strictObject({ path: z.string() }), ({ path }) => showFailure(navigator.openPath(path)));
  askBeforeClosing(window, navigator.mayLeave, navigator.leaveDraft);
  reloadAfterCrashes(window, () => dialogs.showError(say('shell.keepsCrashing')));
  showMenu();

  async function followLoginShell() {
    await adoptLoginShell(process.env);
    // The login shell may set another HERMES_HOME. Open that home, unless the user has begun to work in this one.
    const { location: open, draft } = navigator.current();
    if (open === location && draft.length === 0) showFailure(navigator.moveTo(locate(flags)));
    send({ kind: 'changed' });
  }
  // An app that a file manager starts lacks the shell's variables. That happens only to a packaged app, and not on
  // Windows.
  if (app.isPackaged && process.platform !== 'win32') page.once('did-finish-load', () => void followLoginShell());
}
