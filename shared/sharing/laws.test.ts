import fc from 'fast-check';
import { expect, test } from 'vitest';
import { configWith, FAMILY, OTHERS } from '../activity/testing/family';
import { limitsIn, limitsUnder } from '../config/limit-kinds';
import { LEVELS } from '../contract/options';
import { createPlanner } from '../plan/plan';
import { approvalOn, commandsOn, foldersOn } from '../resolve/limits';
import { unionOf } from '../resolve/tool-set';
import { configOf, namesOf } from '../testing/cases';
import { evenly } from '../testing/laws';
import { abilitiesOn, cellOf } from './abilities';
import { planSharing } from './intents';
import { lawRuns } from '../testing/law-runs';

const RUNS = lawRuns(100);
const FRIENDS = 'telegram/people/friends';
const SHOWN = [OTHERS, FAMILY, FRIENDS];
const KEYS = [...SHOWN, 'telegram', 'telegram/groups', 'telegram/chat/-7', 'discord/others', 'all'];
/** Of a plugin that is not installed yet, so no row shows it. */
const UNKNOWN = 'later_tool';
const TOOLS = ['web_search', 'web_extract', 'read_file', 'patch', 'cronjob', 'terminal', 'mcp__docs__put', UNKNOWN];
const ROWS = [
  'web',
  'reminders',
  'read-files',
  'write-files',
  'browser',
  'terminal',
  'toolset mcp-docs',
  'toolset mcp-mail',
];

const REST = {
  platform_toolsets: { telegram: ['terminal', 'file', 'web', 'cronjob', 'browser', 'docs', 'mail'] },
  mcp_servers: { docs: { url: 'u' }, mail: { url: 'u' } },
};

const some = (items) => fc.noBias(fc.subarray(items));
const perKey = (values, keys = KEYS, maxKeys = 2) => fc.noBias(fc.dictionary(evenly(...keys), values, { maxKeys }));
const folders = fc.record({ read: some(['/a', '/a/b', '/c']), write: some(['/a/b', '/d']) });

const settings = fc.record({
  owners: fc.constant({ telegram: ['1'], discord: ['1'] }),
  people: fc.constant({ telegram: { family: ['2'], friends: ['3'] } }),
  allowed_tools: perKey(some(TOOLS), [...SHOWN, ...KEYS], 3),
  disabled_tools: perKey(some(TOOLS)),
  disabled_toolsets: perKey(some(['file', 'mcp-docs', 'later_toolset'])),
  needs_approval: perKey(some([...TOOLS, 'mcp-docs'])),
  allowed_commands: perKey(some(['model', 'usage'])),
  folders: perKey(folders),
});
const guests = perKey(
  fc.record({ levels: perKey(evenly(...LEVELS), ROWS, 3), folders }, { requiredKeys: ['levels'] }),
  SHOWN,
  3,
);

function shared(saved, chosen) {
  const before = configOf({ yaml: configWith(saved, REST), mcpTools: { docs: ['get', 'put'] }, pluginInstalled: true });
  const planner = createPlanner(before);
  const abilities = abilitiesOn(before, 'telegram');
  const question = { draft: [], platform: 'telegram', firstList: 'family', choices: { guests: chosen } };
  const { intents, problems } = planSharing(planner, question, ['1'], abilities);
  const { after, refusals } = planner(intents);
  expect(refusals).toEqual([]);
  return { before, after, abilities, intents, problems };
}

const law = (name, holds) =>
  test(name, () => fc.assert(fc.property(settings, guests, holds), { seed: 23, numRuns: RUNS }));

law('opening the dialog on saved limits writes nothing', (saved) => {
  expect(shared(saved, {}).intents).toEqual([]);
});

law('no limit is dropped that the user did not change', (saved, chosen) => {
  const { before, after, abilities } = shared(saved, chosen);
  const elsewhere = ({ data }) =>
    limitsIn(data)
      .filter(({ column, kind }) => !SHOWN.includes(column) || kind === 'people')
      .map((limit) => JSON.stringify(limit))
      .toSorted();
  expect(elsewhere(after)).toEqual(elsewhere(before));

  for (const column of SHOWN) {
    const [was, is] = [before.on(column), after.on(column)];
    const { levels = {}, folders: newFolders } = chosen[column] ?? {};
    const touched = unionOf(abilities, ({ id, tools }) => (levels[id] ? tools : 0n));
    const untouched = ~touched & ~before.inventory.setOf(['browser_exec']);
    expect(namesOf(after, is.chosen & untouched)).toEqual(namesOf(before, was.chosen & untouched));
    const asking = (config, resolution) => namesOf(config, approvalOn(config, resolution) & was.chosen & untouched);
    expect(asking(after, is)).toEqual(asking(before, was));
    if (foldersOn(before, was) && !newFolders) expect(foldersOn(after, is)).toEqual(foldersOn(before, was));
    expect(commandsOn(before, was)).toEqual(expect.arrayContaining(commandsOn(after, is)));

    const unshown = ({ data }) =>
      limitsUnder(data, column).flatMap(({ kind, lists }) =>
        Object.values(lists)
          .flat()
          .flatMap((name) =>
            name.startsWith('later_') || commandsOn(before, was).includes(name) ? `${kind} ${name}` : [],
          ),
      );
    expect(unshown(after)).toEqual(expect.arrayContaining(unshown(before)));
  }
});

law('each row ends up as it was chosen, or the dialog says why not', (saved, chosen) => {
  const { after, abilities, problems } = shared(saved, chosen);
  if (problems.length > 0) return;
  for (const [column, { levels }] of Object.entries(chosen)) {
    for (const ability of abilities.filter(({ id }) => levels[id]))
      expect([column, ability.id, cellOf(after, column, ability).level]).toEqual([
        column,
        ability.id,
        levels[ability.id],
      ]);
  }
});
