// Loads the home that HERMES_HOME names, plans a draft and saves it, in a process of its own, and prints the cost.
import { createLocalHost } from '../../electron/host/local-host';
import { locate } from '../../electron/host/locate';
import { createBoard } from '../../shared/board/board';
import type { Draft, Intent, Target } from '../../shared/contract/intents';
import type { Cost } from './cost';

const flip = (kind: Target['kind'], name: string, surface: string, on: boolean): Intent => ({
  kind: 'switch',
  target: { kind, name },
  surfaces: [surface],
  on,
});

const DRAFT: Draft = [
  flip('toolset', 'terminal', 'cli', false),
  flip('toolset', 'delegation', 'telegram', true),
  flip('toolset', 'mcp-service_2', 'telegram', false),
  flip('tool', 'patch', 'webhook', true),
  flip('tool', 'mcp__service_0__delete_page', 'discord', false),
  { kind: 'everywhere', target: { kind: 'toolset', name: 'browser' }, to: 'blocked' },
];

const EVERY_SERVER: Draft = [
  flip('toolset', 'mcp-*', 'telegram', false),
  flip('toolset', 'mcp-*', 'slack', true),
  { kind: 'everywhere', target: { kind: 'toolset', name: 'mcp-*' }, to: 'blocked' },
  { kind: 'everywhere', target: { kind: 'toolset', name: 'mcp-*' }, to: 'on' },
];

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function measure(pluginSource: string): Promise<Cost> {
  const location = locate({});
  if (location.kind === 'failed') throw new Error(location.message.id);
  const board = createBoard(createLocalHost(location, { pluginSource }));
  const startKiB = process.resourceUsage().maxRSS;

  const load = await millisecondsOf(async () => {
    await board.load({});
    await board.preview({ draft: [], whatIf: [] });
  });
  const plan = await millisecondsOf(async () => {
    for (const at of DRAFT.keys()) await board.preview({ draft: DRAFT.slice(0, at + 1), whatIf: [] });
  });
  const save = await millisecondsOf(async () => {
    const decision = { draft: DRAFT, declinePlugin: false };
    const result = await board.save({ ...decision, ticket: (await board.review(decision))?.ticket ?? '' });
    if (result.kind !== 'saved') throw new Error(JSON.stringify(result));
  });
  const mebibytes = (process.resourceUsage().maxRSS - startKiB) / 1024;
  const servers = await millisecondsOf(async () => {
    for (const intent of EVERY_SERVER) await board.review({ draft: [intent], declinePlugin: false });
  });
  return { load, plan, save, servers, mebibytes };
}

void measure(process.argv[2]!).then((cost) => console.log(JSON.stringify(cost)));
