import type { PluginContext } from '@hermes/plugin-sdk';
import { create } from 'zustand';
import { usePreferences } from '../state/preferences';

export const useChoices = create(() => ({ surface: 'desktop', isPaneShown: true }));

/** Keeps the pane's choices and the matrix's columns in the host's storage. */
export function rememberChoices(context: PluginContext) {
  const { storage } = context;
  useChoices.setState(storage.get('choices', {}));
  usePreferences.setState({ columns: storage.get('columns', []) });
  context.onDispose(useChoices.subscribe((choices) => storage.set('choices', choices)));
  context.onDispose(usePreferences.subscribe(({ columns }) => storage.set('columns', columns)));
}
