import type { PluginState } from '../../shared/contract/views';
import { plainText } from '../../shared/messages/plain';
import { gapsAmong } from '../../shared/views/gaps';
import { pluginOf } from '../../shared/views/overview';
import { apply, type ApplyOptions } from './apply';
import { open, type Invocation } from './context';
import { EXIT, print, printJson } from './output';

const MEANINGS: Readonly<Record<PluginState, string>> = {
  missing: 'It is not installed. Run: toolboard plugin install',
  damaged: 'Its files are damaged, so Hermes cannot be counted on to load it. Run: toolboard plugin install',
  'safe-mode': 'It is installed and enabled, but Hermes is in safe mode.',
  disabled: 'Its files are there, but config.yaml does not enable it. Run: toolboard plugin install',
  outdated: 'It is enabled, but its files differ from this Toolboard’s. Run: toolboard plugin install',
  active: 'It is installed and enabled. A Hermes that was running before that needs a restart.',
  loaded: 'It is installed and enabled, and a running Hermes has started with it.',
};

export async function pluginStatus(options: Invocation): Promise<number> {
  const { snapshot } = await open(options);
  const { saved } = snapshot;
  const { state: status, folder, warnings } = pluginOf(snapshot);
  const { state, loaded } = snapshot.facts.plugin;
  const gaps = gapsAmong(snapshot, saved, saved.surfaces);
  if (options.json) {
    printJson({
      status,
      installed: state !== 'missing',
      outdated: state === 'outdated',
      active: saved.pluginActive,
      loaded,
      folder,
      unenforced: gaps.map(({ gap, surfaces }) => ({ cause: gap, surfaces })),
    });
  } else {
    const causes = warnings.map((message) => plainText(message));
    print([[{ text: `Plugin: ${status}`, style: 'bold' }], MEANINGS[status], ...causes, folder]);
  }
  return EXIT.done;
}

export async function changePlugin(action: 'install' | 'remove', options: ApplyOptions): Promise<number> {
  return apply((await open(options)).home, [{ kind: 'plugin', action }], options);
}
