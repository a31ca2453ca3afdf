import { clipboard, shell } from 'electron';
import type { ShellApi } from '../../shared/contract/shell';
import { userFolder } from '../host/locate';
import type { Dialogs } from './dialogs';
import type { Navigator } from './navigator';
import { writtenFolder } from './picked-folder';
import type { Memory } from './stored';

export function createShellApi(
  navigator: Navigator,
  { preferences }: Memory,
  dialogs: Dialogs,
  onPreferences: () => Promise<void>,
): ShellApi {
  return {
    places: async () => navigator.places(),
    open: ({ destination }) => navigator.open(destination),
    preferences: async () => preferences.get(),
    async setPreferences(changes) {
      preferences.set({ ...preferences.get(), ...changes });
      await onPreferences();
      return preferences.get();
    },
    async keepDraft({ draft }) {
      navigator.current().draft = draft;
      return null;
    },
    keptDraft: async () => navigator.current().draft,
    async copyText({ text }) {
      await clipboard.writeText(text);
      return null;
    },
    async pickFolder() {
      const folder = await dialogs.chooseFolder();
      return folder ? writtenFolder(folder, navigator.current().location.configPath, userFolder(process.env)) : null;
    },
    async revealConfig() {
      shell.showItemInFolder(navigator.current().location.configPath);
      return null;
    },
  };
}
