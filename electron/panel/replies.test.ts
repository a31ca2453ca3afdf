import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createBoard } from '../../shared/board';
import { off, toolset } from '../../shared/testing/planning';
import { createLocalHost } from '../host/local-host';
import { locateForPanel } from '../host/locate';
import { tempFolder, writeFiles } from '../host/testing/folders';
import { pluginCopy } from '../host/testing/plugin-copy';
import { createReplier } from './replies';

const CONFIG = 'platform_toolsets:\n  cli: [file, web]\nplugins: {enabled: [toolboard]}\n';
const VERSION = 'this build';

/** The board as the relay starts it, for the backend's own home or for another profile. */
async function openPanel(folder = '') {
  const root = tempFolder({ 'config.yaml': CONFIG, 'profiles/work/config.yaml': CONFIG, ...pluginCopy() });
  const location = locateForPanel(`${root}/${folder}`, { pid: process.pid, home: root, folder: root, python: '' });
  const env = { HOME: root, USERPROFILE: root, HERMES_MANAGED_DIR: `${root}/none` };
  const board = createBoard(createLocalHost(location, { pluginSource: `${root}/plugins/toolboard`, env }));
  const reply = createReplier(board, location.configPath, VERSION);
  const { configId } = (await reply({ version: VERSION })).answer;
  const send = (call: string, argument: object, changed = {}) =>
    reply({ version: VERSION, configId, call, argument, ...changed });
  const ask = async (call: string, argument = {}) => (await send(call, argument)).answer;
  return { root, send, ask, config: () => readFileSync(location.configPath, 'utf8') };
}

const decision = { draft: [off(toolset('web'), 'cli')], declinePlugin: false };

test.for([
  [{ configId: 'another machine:/config.yaml' }, { outage: 'another-config' }],
  [{ configId: undefined }, { outage: 'another-config' }],
  [{ version: 'another build' }, { outage: 'mismatch' }],
  [{ version: undefined }, { error: 'Refused: malformed request' }],
  [{ call: 'constructor' }, { error: 'Refused: unknown call' }],
  [{ argument: { text: 'model: other\n' } }, { error: 'Refused save: malformed argument' }],
])('a save with %j is refused with %j', async ([changed, refusal]) => {
  const { send, ask, config } = await openPanel();
  const { ticket } = await ask('review', decision);
  expect(await send('save', { ...decision, ticket }, changed)).toEqual(refusal);
  expect(config()).toBe(CONFIG);
});

test('the outcome of a save can be found out afterwards', async () => {
  const { root, ask } = await openPanel();
  const { ticket, revision, fingerprint } = await ask('review', decision);
  const outcome = () => ask('saveOutcome', { baseRevision: revision, sent: fingerprint });
  expect(await outcome()).toBe('unsaved');
  const saving = ask('save', { ...decision, ticket });
  expect(await outcome()).toBe('saved');
  await saving;
  writeFiles(root, { 'config.yaml': `# Edited\n${CONFIG}` });
  expect(await outcome()).toBe('unknown');
});

test('the panel may remove the plugin from another profile, but not the one that it runs on', async () => {
  const removal = { draft: [{ kind: 'plugin', action: 'remove' }], declinePlugin: false };
  expect((await (await openPanel()).ask('review', removal)).obstacle.message.id).toBe('panel.own-plugin');

  const { root, ask } = await openPanel('profiles/work');
  writeFiles(`${root}/profiles/work`, pluginCopy());
  const { ticket } = await ask('review', removal);
  expect(await ask('save', { ...removal, ticket })).toMatchObject({ kind: 'saved' });
});

test('a damaged plugin is seen as such, and is not copied to another profile', async () => {
  const damage = { 'plugins/toolboard/runtime/plugin.py': '' };
  const own = await openPanel();
  writeFiles(own.root, damage);
  expect((await own.ask('load')).plugin.state).toBe('damaged');

  const { root, ask } = await openPanel('profiles/work');
  writeFiles(root, damage);
  const install = { draft: [{ kind: 'plugin', action: 'install' }], declinePlugin: false };
  const { problem } = await ask('save', { ...install, ticket: (await ask('review', install)).ticket });
  expect(problem.message.values.cause.id).toBe('host.cause.damagedPluginSource');
});
