import { pluginStateOf } from '../../shared/board/overview';
import type { PluginState } from '../../shared/contract/views';
import { apply, type ApplyOptions } from './apply';
import { open, type Invocation } from './context';
import { EXIT, print, printJson } from './output';

const MEANINGS: Readonly<Record<PluginState, string>> = {
  missing: 'It is not installed. Run: toolboard plugin install',
  disabled: 'Its files are there, but config.yaml does not enable it. Run: toolboard plugin install',
  outdated: 'It is enabled, but its files differ from this Toolboard’s. Run: toolboard plugin install',
  active: 'It is installed and enabled. No running Hermes has loaded it: if one is running, restart it.',
  loaded: 'It is installed and enabled, and a running Hermes has started with it.',
};

export async function pluginStatus(options: Invocation): Promise<number> {
  const { situation } = await open(options);
  const status = pluginStateOf(situation);
  const { folder, loaded, state } = situation.reading.home.plugin;
  const active = situation.saved.pluginActive;
  if (options.json)
    printJson({ status, installed: state !== 'missing', outdated: state === 'outdated', active, loaded, folder });
  else print([[{ text: `Plugin: ${status}`, style: 'bold' }], MEANINGS[status], folder]);
  return EXIT.done;
}

export async function changePlugin(action: 'install' | 'remove', options: ApplyOptions): Promise<number> {
  return apply((await open(options)).desk, [{ kind: 'plugin', action }], options);
}
