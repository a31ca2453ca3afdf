// The parts of the app that lie outside its page, driven through the main process.
import { expect, type ElectronApplication } from '@playwright/test';

/** Answers each native message box with the button of that label, and gives a way to read what they said. */
export async function answerDialogs(app: ElectronApplication, label: string): Promise<() => Promise<string[]>> {
  await app.evaluate(({ dialog }, label) => {
    const messages: string[] = [];
    Object.assign(dialog, {
      messages,
      async showMessageBox(_window: unknown, { message, buttons = [] }: Electron.MessageBoxOptions) {
        messages.push(message);
        return { response: buttons.indexOf(label) };
      },
    });
  }, label);
  return () => app.evaluate(({ dialog }) => (dialog as unknown as { messages: string[] }).messages);
}

export const chooseFile = (app: ElectronApplication, path: string) =>
  app.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, path);

/** By the id of its label, less `shell.menu.`. */
export const clickMenu = (app: ElectronApplication, name: string) =>
  app.evaluate(({ Menu }, id) => {
    const item = Menu.getApplicationMenu()!.getMenuItemById(id)!;
    // After this call has returned, since the click may end the process.
    setImmediate(() => item.click());
  }, `shell.menu.${name}`);

export const closeWindow = (app: ElectronApplication) =>
  app.evaluate(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0]!.close()));

/** Makes the window 900 by 600, and zooms its page. */
export async function shrinkWindow(app: ElectronApplication, zoom: number) {
  await app.evaluate(({ BrowserWindow }, factor) => {
    const window = BrowserWindow.getAllWindows()[0]!;
    window.setSize(900, 600);
    window.webContents.setZoomFactor(factor);
  }, zoom);
  const page = await app.firstWindow();
  await expect.poll(() => page.evaluate(() => innerWidth)).toBeLessThanOrEqual(900 / zoom);
}
