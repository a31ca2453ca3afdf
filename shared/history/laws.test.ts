import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../board';
import { getIn, setIn } from '../config/data';
import { rewrite } from '../config/yaml/rewrite';
import { targetTools } from '../plan/target';
import { givenBy } from '../resolve/resolution';
import { documentOf, namesOf, configOf } from '../testing/cases';
import { everywhere, off, on, tool } from '../testing/planning';
import { lawRuns } from '../testing/law-runs';

const RUNS = lawRuns(25);

const START = `platform_toolsets:
  telegram: [web, terminal, file, todo]
  discord: [web, file, docs]
mcp_servers:
  docs: {command: x}
  mail: {command: x}
`;
const PLATFORMS = ['telegram', 'discord', 'slack'];
const SERVERS = ['docs', 'mail', 'wiki'];
const TOOLSETS = ['web', 'terminal', 'file', 'todo', 'memory'];
const mcpTools = Object.fromEntries(SERVERS.map((name) => [name, ['read', 'send']]));

/** A home in memory, since the law is about many saves and none of them about the disk. */
function memoryHome(host, facts) {
  const home = { text: START, plugin: false };
  const files = new Map();
  const done = async (action) => (action(), { kind: 'done' });
  const board = createBoard({
    ...host,
    store: {
      read: async (name) => files.get(name),
      list: async (folder) => [...files.keys()].flatMap((name) => name.split(`${folder}/`)[1] ?? []),
      write: (name, text) => done(() => files.set(name, text)),
      remove: (name) => done(() => files.delete(name)),
    },
    readConfig: async () => ({ kind: 'read', text: home.text, exists: true, revision: home.text }),
    writeConfig: (text) => done(() => (home.text = text)),
    readHome: async () => ({ ...facts, plugin: { ...facts.plugin, state: home.plugin ? 'current' : 'missing' } }),
    installPlugin: () => done(() => (home.plugin = true)),
    removePlugin: () => done(() => (home.plugin = false)),
  });
  return Object.assign(home, { board });
}

/** Each tool that a platform gets, as `platform tool`, from the text alone. */
function cellsOf({ text, plugin }) {
  const config = configOf({ yaml: text, mcpTools, pluginInstalled: plugin });
  return new Set(PLATFORMS.flatMap((key) => namesOf(config, givenBy(config.on(key))).map((name) => `${key} ${name}`)));
}
/** The cells that an intent asks to be off, whether or not they are on. */
function cellsSwitchedOff({ text, plugin }, { kind, target, columns = PLATFORMS, on: isOn, to }) {
  if (!(kind === 'switch' && !isOn) && to !== 'blocked') return [];
  const config = configOf({ yaml: text, mcpTools, pluginInstalled: plugin });
  return columns.flatMap((key) => namesOf(config, targetTools(config, target)).map((name) => `${key} ${name}`));
}
const without = (cells, others) => new Set([...cells].filter((cell) => !others.has(cell)));

const setting = (path, change) => (home) => {
  const document = documentOf(home.text);
  const data = setIn(document.data, path, change(getIn(document.data, path)));
  home.text = rewrite(document, data).document.text;
};
const flipping = (path, name) =>
  setting(path, (list = []) => (list.includes(name) ? list.filter((other) => other !== name) : [...list, name]));
const labelled = (label, edit) => Object.assign(edit, { toString: () => `outside: ${label}` });

const platform = fc.constantFrom(...PLATFORMS);
const target = fc.constantFrom(...TOOLSETS, 'mcp-docs', 'mcp-mail', tool('write_file'), tool('mcp__mail__send'));

const ownSave = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constantFrom(on, off), target, platform).map(([to, ...what]) => to(...what)) },
  fc.tuple(target, fc.constantFrom('blocked', 'unblocked')).map((what) => everywhere(...what)),
  platform.map((column) => ({ kind: 'reset', column })),
  fc.constantFrom('install', 'remove').map((action) => ({ kind: 'plugin', action })),
);
const outsideEdit = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(platform, fc.constantFrom(...TOOLSETS, 'no_mcp'))
      .map(([key, name]) => labelled(`flip ${name} on ${key}`, flipping(['platform_toolsets', key], name))),
  },
  platform.map((key) =>
    labelled(
      `reset ${key}`,
      setting(['platform_toolsets', key], () => undefined),
    ),
  ),
  fc.constantFrom(...TOOLSETS).map((name) => labelled(`block ${name}`, flipping(['agent', 'disabled_toolsets'], name))),
  fc.constantFrom(
    labelled('delete docs', (home) => (home.text = home.text.replace(/^ {2}docs: .*\n/mu, ''))),
    labelled(
      'add wiki',
      (home) => (home.text = home.text.replace(/(mcp_servers:\n)(?! {2}wiki)/u, '$1  wiki: {command: x}\n')),
    ),
    labelled('delete the plugin', (home) => (home.plugin = false)),
  ),
);
const step = fc.oneof(
  { weight: 5, arbitrary: ownSave },
  { weight: 5, arbitrary: outsideEdit },
  fc.constantFrom('keep', 'put back'),
);

async function save({ board }, intent) {
  const decision = { draft: [intent], declinePlugin: false };
  return board.save({ ...decision, ticket: (await board.review(decision)).ticket });
}

test('drift is exactly what differs from the tools that were accepted, which a save changes only where it switches or asks for off', async () => {
  const host = openHost({ home: tempFolder() });
  const listings = SERVERS.map((server) => ({ server, tools: mcpTools[server].map((name) => ({ name })) }));
  const facts = { ...(await host.readHome()), mcpTools: listings };

  const law = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), async (steps) => {
    const home = memoryHome(host, facts);
    const { board } = home;
    let accepted = cellsOf(home);
    let drift = await board.drift({});
    for (const each of steps) {
      const before = cellsOf(home);
      if (typeof each === 'function') each(home);
      else if (each === 'keep') await board.acceptDrift({});
      else if (each !== 'put back') await save(home, each);
      else if (drift) expect(await save(home, drift.putBack)).toMatchObject({ kind: 'saved' });

      const now = cellsOf(home);
      if (each === 'keep') accepted = now;
      if (typeof each === 'object') {
        const lost = without(new Set([...before, ...cellsSwitchedOff(home, each)]), now);
        accepted = new Set([...without(accepted, lost), ...without(now, before)]);
      }
      // A deleted server's tools are gone for good.
      if (!home.text.includes(' docs: '))
        accepted = new Set([...accepted].filter((cell) => !cell.includes('__docs__')));

      await board.load({});
      drift = await board.drift({});
      const told = (side) =>
        (drift?.effects ?? []).flatMap((effect) =>
          PLATFORMS.filter((key) => effect.columns.includes(key)).flatMap((key) =>
            effect[side].map((name) => `${key} ${name}`),
          ),
        );
      expect([new Set(told('gained')), new Set(told('lost'))]).toEqual([
        without(now, accepted),
        without(accepted, now),
      ]);
      if (each === 'put back') expect(drift).toBeNull();
    }
  });
  await fc.assert(law, { numRuns: RUNS, seed: 2026 });
}, 120_000);
