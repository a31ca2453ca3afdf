import { create } from 'zustand';
import type { Backend } from '../../shared/contract/backend';
import type { Preferences } from '../../shared/contract/shell';
import { attempt } from './notice';

export const usePreferences = create<Preferences>(() => ({}));

export function prefer({ shell }: Backend, change: Preferences) {
  usePreferences.setState(change);
  if (shell) attempt(shell.setPreferences(change));
}
