// A home that many people share: 20 profiles, 100 routed chats, 2,000 paired people and 5,000 MCP tools.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeHome } from '../../e2e/support/sandbox';
import { costOf } from '../command';
import { interleaved, ratio, type Part } from '../figures';
import { createStage, times, type Size, type Stage } from '../homes';
import { clickFigures, TEN_TIMES_TARGETS } from './clicks';

const ROUNDS = 3;
const CROWD: Size = { name: 'a crowd', lines: 2000, servers: 100, mcpTools: 5000, columns: 8 };
const [PROFILES, ROUTED_CHATS, PEOPLE] = [20, 100, 2000];

/**
 * Each command with its exit code. They run in this order on a new home, so that every change has something to save.
 */
const COMMANDS: readonly (readonly [command: string, exit: number])[] = [
  ['list', 0],
  ['check', 1],
  ['audit', 0],
  ['disable terminal --platform cli', 0],
  ['enable terminal --platform telegram', 0],
  ['disable mcp-* --platform telegram', 0],
  ['enable mcp-* --platform telegram', 0],
  ['owners 41100000 --platform telegram', 0],
  ['lock --platform telegram/others --only web', 0],
  ['preset safe --platform discord', 0],
  ['disable mcp-* --everywhere', 0],
];

function crowdedStage(scratch: string): Stage {
  const stage = createStage(scratch, CROWD);
  const home = join(stage.folder, 'hermes');
  const profiles = times(PROFILES - 1, (at) => `team${at}`);
  const routes = times(
    ROUTED_CHATS,
    (at) => `  - {platform: telegram, chat_id: "${-1000 - at}", profile: ${profiles[at % profiles.length]}}\n`,
  );
  appendFileSync(join(home, 'config.yaml'), `multiplex_profiles: true\nprofile_routes:\n${routes.join('')}`);
  // Hermes adds each person whom it pairs to an allow-list that is already there.
  const people = times(PEOPLE, (at) => String(41_100_000 + at));
  appendFileSync(join(home, '.env'), `TELEGRAM_ALLOWED_USERS=${people.join()}\n`);
  makeHome(home, {
    'pairing/telegram-approved.json': JSON.stringify(
      Object.fromEntries(people.map((id) => [id, { user_name: `Person ${id}` }])),
    ),
    ...Object.fromEntries(
      profiles.map((name) => [`profiles/${name}/config.yaml`, 'platform_toolsets:\n  telegram: [web, file]\n']),
    ),
  });
  return stage;
}

export const crowd: Part = async (scratch) => {
  const { rounds } = await interleaved(ROUNDS, {
    rounds() {
      const stage = crowdedStage(scratch);
      return COMMANDS.map(([command, exit]) => costOf(stage, command, exit).ms);
    },
  });
  const timesOf = (at: number) => rounds.map((round) => round[at]!);
  const [, check, audit, ...changes] = COMMANDS.map(([command], at) => {
    const figure = ratio(`\`${command}\` with a crowd, against \`list\``, timesOf(at), timesOf(0), 'ms', 3);
    return at < 3
      ? figure
      : { ...figure, measure: 'A change with a crowd, against `list`', detail: `\`${command}\`: ${figure.detail}` };
  });
  return [
    check!,
    audit!,
    changes.reduce((slowest, figure) => (figure.value > slowest.value ? figure : slowest)),
    ...(await clickFigures(CROWD, TEN_TIMES_TARGETS, { stage: () => crowdedStage(scratch) })),
  ];
};
