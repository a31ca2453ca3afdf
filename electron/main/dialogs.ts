import { dialog, type BrowserWindow } from 'electron';
import { say, type Message } from '../../shared/messages';
import { word } from './wording';

export type Dialogs = ReturnType<typeof createDialogs>;

export function createDialogs(window: BrowserWindow) {
  let question: Promise<boolean> | undefined;

  async function askToDiscard(changes: number): Promise<boolean> {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      message: word(say('shell.discard.question', { changes })),
      detail: word(say('shell.discard.detail')),
      buttons: [word(say('shell.discard.keep')), word(say('shell.discard.discard'))],
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    return response === 1;
  }

  return {
    /**
     * Asks whether to discard the draft. A second click on Close waits for the same answer, and opens no second dialog.
     */
    confirmDiscard: (changes: number) => (question ??= askToDiscard(changes).finally(() => (question = undefined))),

    async chooseConfig(defaultPath: string): Promise<string | undefined> {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: word(say('shell.open.title')),
        defaultPath,
        // Hidden files are shown, since a Hermes home is a hidden folder. Linux's dialog ignores that option.
        properties: ['openFile', 'showHiddenFiles'],
        filters: [
          { name: word(say('shell.open.yamlFiles')), extensions: ['yaml', 'yml'] },
          { name: word(say('shell.open.allFiles')), extensions: ['*'] },
        ],
      });
      return filePaths[0];
    },

    async chooseFolder(): Promise<string | undefined> {
      const { filePaths } = await dialog.showOpenDialog(window, {
        title: word(say('share.folders.title')),
        properties: ['openDirectory', 'createDirectory'],
      });
      return filePaths[0];
    },

    showError: (message: Message) => void dialog.showMessageBox(window, { type: 'error', message: word(message) }),
  };
}
