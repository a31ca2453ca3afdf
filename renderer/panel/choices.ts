import type { PluginContext } from '@hermes/plugin-sdk';
import { create } from 'zustand';
import type { Preferences } from '../../shared/contract/shell';
import { withColumnKeys, withSurfaceKeys } from '../../shared/contract/surface-keys';
import { usePreferences } from '../state/preferences';

interface Choices {
  readonly column: string;
  readonly isPaneShown: boolean;
  readonly language: Preferences['language'];
}

export const useChoices = create<Choices>(() => ({ column: 'desktop', isPaneShown: true, language: 'system' }));

/**
 * Loads the pane's choices and the matrix's preferences from Hermes Desktop's plugin storage, and stores each change.
 */
export function rememberChoices(context: PluginContext) {
  const { storage } = context;
  useChoices.setState(withColumnKeys(storage.get('choices', {})) as Partial<Choices>);
  usePreferences.setState({
    columns: storage.get('columns', []),
    usageDays: storage.get('usageDays', undefined),
    language: useChoices.getState().language,
  });
  context.onDispose(useChoices.subscribe((choices) => storage.set('choices', withSurfaceKeys(choices))));
  context.onDispose(usePreferences.subscribe(({ columns }) => storage.set('columns', columns)));
  context.onDispose(
    usePreferences.subscribe(({ usageDays }) => usageDays === undefined || storage.set('usageDays', usageDays)),
  );
}
