import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { PLUGIN_SOURCE } from '../../electron/host/testing/plugin';
import { pluginCopy } from '../../electron/host/testing/plugin-copy';
import { findingsOf } from '../findings/find';
import { enforcementOn } from './enforcement';
import { createFileReader } from './files';
import { snapshotOf } from './snapshot';

const { pid } = process;
const GATEWAY = { 'gateway_state.json': JSON.stringify({ pid }) };
const FAILING = { [`toolboard/loaded/${pid}.json`]: JSON.stringify({ format: 1, pid, customToolsetsFail: true }) };

test.for([
  ['isolated, with rows that it knows', 'host', ['file', 'mcp-docs'], {}, [undefined, 'isolated']],
  ['isolated, with another plugin’s row', 'host', ['weather'], {}, ['isolated', 'isolated']],
  ['isolated from a running gateway', 'host', ['file'], GATEWAY, ['isolated', 'isolated']],
  ['unable to add toolsets', null, ['weather'], { ...GATEWAY, ...FAILING }, [undefined, 'no-custom-toolsets']],
])('what holds when the plugin is %s', async ([, isolation, rows, files, gaps]) => {
  const settings = { disabled_toolsets: { telegram: rows } };
  const config = {
    plugins: { enabled: ['toolboard'], isolation, entries: { toolboard: { settings } } },
    custom_toolsets: { desk: ['todo'] },
    platform_toolsets: { telegram: ['desk'] },
  };
  const home = tempFolder(Object.assign(pluginCopy(), files, { 'config.yaml': JSON.stringify(config) }));
  const snapshot = snapshotOf(await createFileReader(openHost({ home }, { pluginSource: PLUGIN_SOURCE }), {})());
  const gapOf = (setting) => enforcementOn(snapshot, snapshot.saved, 'telegram', setting).gap;
  expect(['deny', 'customToolsets'].map(gapOf)).toEqual(gaps);
  expect(findingsOf(snapshot).map(({ code }) => code)).toContain('custom-needs-plugin');
});
