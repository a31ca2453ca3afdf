import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../shared/contract/backend';
import type { Destination } from '../../shared/contract/shell';
import { say, type MessageId } from '../../shared/messages';
import { word } from './wording';

interface MenuActions {
  readonly open: (destination: Destination) => void;
  readonly command: (command: MenuCommand) => void;
  readonly reveal: () => void;
  /** Closes the window, which first asks about unsaved changes. Electron's `quit` role would not ask. */
  readonly close: () => void;
}

type ViewRole = 'zoomIn' | 'zoomOut' | 'resetZoom' | 'togglefullscreen';

const SEPARATOR: Item = { type: 'separator' };

export function setMenu(recent: readonly string[], { open, command, reveal, close }: MenuActions): void {
  const isMac = process.platform === 'darwin';
  const item = (id: MessageId, options: Item): Item => ({ id, label: word(say(id)), ...options });
  const inPage = (name: MenuCommand, accelerator: string) =>
    item(`shell.menu.${name}`, { accelerator, click: () => command(name) });
  const role = (name: 'about' | 'hide' | 'cut' | 'copy' | 'paste' | 'selectAll' | 'minimize' | ViewRole) =>
    item(`shell.menu.${name}`, { role: name });
  const quit = item('shell.menu.quit', { accelerator: 'CmdOrCtrl+Q', click: close });

  const file = [
    item('shell.menu.open', { accelerator: 'CmdOrCtrl+O', click: () => open({ kind: 'dialog' }) }),
    item('shell.menu.recent', {
      enabled: recent.length > 0,
      // In a label, a single & marks the access key.
      submenu: recent.map((path) => ({
        label: path.replaceAll('&', '&&'),
        click: () => open({ kind: 'recent', path }),
      })),
    }),
    item('shell.menu.example', { click: () => open({ kind: 'example' }) }),
    SEPARATOR,
    inPage('review', 'CmdOrCtrl+S'),
    item('shell.menu.reveal', { click: reveal }),
    SEPARATOR,
    item('shell.menu.close', { accelerator: 'CmdOrCtrl+W', click: close }),
    ...(isMac ? [] : [quit]),
  ];
  const edit = [
    inPage('undo', 'CmdOrCtrl+Z'),
    inPage('redo', process.platform === 'win32' ? 'Ctrl+Y' : 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    ...(['cut', 'copy', 'paste', 'selectAll'] as const).map(role),
    SEPARATOR,
    inPage('search', 'CmdOrCtrl+F'),
  ];
  const view = [role('zoomIn'), role('zoomOut'), role('resetZoom'), SEPARATOR, role('togglefullscreen')];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ label: 'Toolboard', submenu: [role('about'), SEPARATOR, role('hide'), SEPARATOR, quit] }] : []),
      item('shell.menu.file', { submenu: file }),
      item('shell.menu.edit', { submenu: edit }),
      item('shell.menu.view', { submenu: view }),
      isMac
        ? item('shell.menu.window', { role: 'window', submenu: [role('minimize')] })
        : item('shell.menu.help', { submenu: [role('about')] }),
    ]),
  );
}
