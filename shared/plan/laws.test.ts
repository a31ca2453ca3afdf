import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RELEASES } from '../catalog/releases';
import { changedPaths } from '../config/data';
import { isToolSetting, listPath, PATHS } from '../config/paths';
import { isPlain } from '../resolve/platform-names';
import { blockedOn, blockedTools, impossibleOn } from '../resolve/reach';
import { NONE } from '../resolve/tool-set';
import { waitingOn } from '../resolve/waiting';
import { namesOf, publishedCases, recordedCases, configOf } from '../testing/cases';
import { everywhere, lock, off, on, saved, tool, toolset, unlock } from '../testing/planning';
import { resolveTarget, withoutFiltered } from './target';
import { createPlanner } from './plan';
import { writeNames } from './write';
import { lawRuns } from '../testing/law-runs';

const RUNS = lawRuns(100);
const LOCAL_PLATFORMS = ['cli', 'tui', 'desktop'];
const SEED = 2026;

const setups = [
  ...recordedCases('named'),
  ...recordedCases('random'),
  ...recordedCases('reported'),
  ...publishedCases(),
].map(({ yaml, env, mcpTools, customToolsetsActive }, at) => ({
  env,
  mcpTools,
  pluginInstalled: Boolean(customToolsetsActive),
  yaml: customToolsetsActive ? `${yaml}plugins:\n  enabled: [toolboard]\n` : yaml,
  release: at % 4 === 3 ? RELEASES.at(-1).catalog : undefined,
}));

const pick = (items, number) => items[number % items.length];

/** Turns random numbers into an intent that names things this config has, mostly on platforms that it lists. */
function intentFor(config, [kind, which, where, how]) {
  const { inventory, platforms } = config;
  const listed = platforms.filter((column) => config.listOf(column));
  const column = pick(
    [...listed, ...listed, ...listed, 'cli', 'tui', 'desktop', 'acp', 'cron', pick(platforms, how)],
    where,
  );
  const rows = [...inventory.rows.values()].filter((row) => row.tools.some(({ knownAs }) => knownAs === 'listed'));
  const row = pick(
    [
      ...rows,
      ...Array(4)
        .fill(rows.filter(({ server }) => server))
        .flat(),
    ],
    which,
  );
  const target =
    how % 3 === 0
      ? tool(
          pick(
            row.tools.filter(({ knownAs }) => knownAs === 'listed'),
            where,
          ).name,
        )
      : toolset(row.name);
  return pick(
    [
      on(target, column),
      on(target, column, 'unblock'),
      on(target, column, 'skip'),
      off(target, column),
      off(target, column),
      off(target, column),
      everywhere(target, pick(['blocked', 'blocked', 'unblocked', 'on'], where)),
      everywhere(target, 'blocked'),
      { kind: 'preset', column, preset: pick(['safe', 'coding', 'debugging'], how) },
      pick(
        [
          { kind: 'reset', column },
          { kind: 'copy', column, from: pick(platforms, which) },
        ],
        how,
      ),
      lock(column),
      pick([lock(column, [target]), lock(column, [target, 'safe']), lock(column, []), unlock(column)], which),
    ],
    kind,
  );
}

const evenly = (most) => fc.noBias(fc.nat(most));
const numbers = fc.tuple(evenly(9999), evenly(9999), evenly(9999), evenly(9999));

/** The config with the first tool of a server kept, and the rest denied, in the column that an intent is about. */
function withException(setup, intent) {
  const config = configOf(setup);
  const column = intent.column ?? intent.columns?.[0];
  const row = [...config.inventory.rows.values()].find(({ server, standIn }) => server && standIn === NONE);
  if (!row?.tools[0] || column === undefined) return setup;
  const edits = [
    { path: [...PATHS.deniedToolsets, column], value: [row.name] },
    { path: [...PATHS.keptTools, column], value: [row.tools[0].name] },
  ];
  return saved(setup, { kind: 'edit', edits }).next;
}

/** A recorded config after up to two earlier saves, so that it has denials and blocks of our own making. */
const situations = fc
  .tuple(evenly(setups.length - 1), fc.array(numbers, { maxLength: 2 }), numbers)
  .map(([at, earlier, last]) => {
    const setup = earlier.reduce((next, each) => saved(next, intentFor(configOf(next), each)).next, setups[at]);
    const intent = intentFor(configOf(setup), last);
    return { setup: at % 3 === 0 ? withException(setup, intent) : setup, intent };
  });

/** Planning is most of the time, so the laws share one sample. LAW_RUNS asks for a larger one. */
const samples = fc
  .sample(situations, { seed: SEED, numRuns: RUNS })
  .map((sample) => ({ ...sample, result: saved(sample.setup, sample.intent) }));

function forAll(law, share = 1) {
  for (const sample of samples.slice(0, RUNS * share)) {
    expect(
      () => law(sample),
      JSON.stringify([sample.intent, { ...sample.setup, release: sample.setup.release?.hermesVersion }]),
    ).not.toThrow();
  }
}

const scopeOf = (config, intent) => {
  const named = intent.columns ?? (intent.column ? [intent.column] : config.platforms);
  return named.some((column) => LOCAL_PLATFORMS.includes(column)) ? [...named, ...LOCAL_PLATFORMS] : named;
};

function mayGain({ before: config, after: fresh }, intent, column) {
  if (!scopeOf(config, intent).includes(column) || intent.on === false || intent.to === 'blocked') return [];
  if (intent.kind === 'reset') {
    expect(fresh.listOf(LOCAL_PLATFORMS.includes(column) ? 'cli' : column) === undefined || column === 'acp').toBe(
      true,
    );
    return namesOf(fresh, fresh.on(column).selected);
  }
  if (intent.kind === 'unlock') return namesOf(config, config.on(column).selected);
  if (intent.kind === 'lock')
    return (intent.only ?? []).flatMap((each) => namesOf(config, resolveTarget(config, each).tools));
  if (intent.kind === 'copy') return namesOf(config, config.on(intent.from).chosen);
  return namesOf(
    config,
    intent.kind === 'preset' ? config.registry.gives(intent.preset) : resolveTarget(config, intent.target).tools,
  );
}

const without = (names, others) => names.filter((name) => !others.includes(name));
const gains = (before, after, column, field) =>
  without(namesOf(after, after.on(column)[field]), namesOf(before, before.on(column)[field]));

test('no platform gains a tool that was not asked for, and without the plugin only those that the plan names', () => {
  forAll(({ setup, intent, result }) => {
    const { plan, before, after, next } = result;
    if (plan.refusals.length > 0) return;
    const [bareBefore, bareAfter] = [setup, next].map((each) => configOf({ ...each, pluginInstalled: false }));
    for (const column of before.platforms) {
      const picked = mayGain(result, intent, column);
      // It is withheld only for the shell's sake, and is not offered without it.
      const followsShell =
        picked.includes('terminal') || !namesOf(after, after.on(column).allowed).includes('terminal')
          ? ['browser_exec']
          : [];
      expect(without(gains(before, after, column, 'allowed'), [...picked, ...followsShell]), column).toEqual([]);
      expect(without(gains(before, after, column, 'chosen'), picked), column).toEqual([]);
      const named = namesOf(before, plan.widerWithoutPlugin.get(column) ?? 0n);
      const had = namesOf(before, before.on(column).chosen);
      expect(without(gains(bareBefore, bareAfter, column, 'selected'), [...picked, ...named, ...had]), column).toEqual(
        [],
      );
    }
  });
});

test('a switch is done, or refused with nothing written', () => {
  forAll(({ setup, intent, result }) => {
    const { plan, before, after, text } = result;
    if (plan.refusals.length > 0) {
      expect(text).toBe(setup.yaml);
      expect(['impossible', 'blocked', 'needs-shell']).toContain(plan.refusals[0].code);
    } else if (intent.target && intent.to !== 'unblocked') {
      const picked = resolveTarget(before, intent.target);
      for (const column of intent.columns ?? before.platforms) {
        if (intent.on || intent.to === 'on') {
          const skipped = intent.ifBlocked === 'skip' ? blockedTools(before) : 0n;
          const wanted = namesOf(before, withoutFiltered(before, picked) & ~impossibleOn(before, column) & ~skipped);
          expect(without(wanted, namesOf(after, after.on(column).chosen)), column).toEqual([]);
        } else {
          expect(
            namesOf(before, picked.tools).filter((name) => namesOf(after, after.on(column).allowed).includes(name)),
            column,
          ).toEqual([]);
        }
      }
    }
  });
});

test('the saved text resolves to what the plan showed, and only tool settings change', () => {
  forAll(({ result }) => {
    const { plan, before, after } = result;
    for (const column of before.platforms) {
      expect(namesOf(after, after.on(column).allowed), column).toEqual(
        namesOf(plan.after, plan.after.on(column).allowed),
      );
    }
    expect(changedPaths(before.data, after.data).filter((path) => !isToolSetting(path))).toEqual([]);
  });
});

test('a switch takes away nothing else, but for tools that no list could keep', () => {
  forAll(({ intent, result }) => {
    const { plan, before } = result;
    if (!intent.target) return;
    const { after } = plan;
    for (const column of before.platforms) {
      const isOff = (intent.on === false || intent.to === 'blocked') && scopeOf(before, intent).includes(column);
      const hadEverything = before.on(column).names.get('all')?.rule === 'empty-list';
      const excused =
        (isOff ? resolveTarget(before, intent.target).tools : 0n) | impossibleOn(after, column) | blockedTools(before);
      expect(
        hadEverything ? [] : namesOf(before, before.on(column).chosen & ~after.on(column).chosen & ~excused),
        column,
      ).toEqual([]);
    }
  });
});

test('a new denial is for a tool that is selected there', () => {
  forAll(({ result }) => {
    const { before, after } = result.plan;
    for (const column of before.platforms) {
      const added = after
        .on(column)
        .denials.filter(
          ({ name, everywhere: isGlobal }) => !isGlobal && !before.on(column).denials.some((old) => old.name === name),
        );
      for (const { tools } of added)
        expect(namesOf(after, tools & after.registry.registered & ~after.on(column).selected), column).toEqual([]);
    }
  });
});

test('a plan made while credentials are unknown gains nothing whichever way they turn out', () => {
  const both = ['HASS_TOKEN', 'XAI_API_KEY'];
  forAll(({ setup, intent }) => {
    const { next, plan } = saved({ ...setup, env: both }, intent);
    if (plan.refusals.length > 0) return;
    for (const env of [[], ['HASS_TOKEN'], ['XAI_API_KEY']]) {
      const [before, after] = [setup, next].map((each) => configOf({ ...each, env }));
      const needCredential = ['x_search', ...namesOf(before, before.registry.gives('homeassistant'))];
      for (const column of before.platforms) {
        const picked = mayGain(plan, intent, column);
        expect(
          without(gains(before, after, column, 'chosen'), [...picked, ...needCredential]),
          `${column} with ${env.join()}`,
        ).toEqual([]);
      }
    }
  }, 0.5);
});

test('a list keeps a plain name and the names that the catalog lacks, and TUI never falls back to everything', () => {
  forAll(({ intent, result }) => {
    const { before, after } = result;
    if (intent.kind === 'reset') return;
    for (const key of before.platforms.filter((column) => before.listOf(column))) {
      const [old, now] = [before.listOf(key), after.listOf(key)];
      expect(now, key).toBeInstanceOf(Array);
      expect(now.some((name) => isPlain(after, name)) || !old.some((name) => isPlain(before, name)), key).toBe(true);
      const unknown = old.filter((name) => before.inventory.rows.get(name)?.kind === 'unrecognised');
      expect(['copy', 'lock'].includes(intent.kind) ? [] : without(unknown, now), key).toEqual([]);
    }
    const fallsBack = (config) => config.on('tui').names.get('all')?.rule === 'empty-list';
    expect(fallsBack(after) && !fallsBack(before)).toBe(false);
  });
});

test('asking again writes nothing', () => {
  forAll(({ intent, result }) => {
    expect(saved(result.next, intent).text).toBe(result.text);
  });
});

test('flicking a switch and back, with another in between, leaves only the other', () => {
  const others = fc.sample(numbers, { seed: SEED + 1, numRuns: RUNS });
  forAll(({ intent, result }) => {
    const config = result.before;
    const other = intentFor(config, others.pop());
    if (intent.kind !== 'switch' || other.kind !== 'switch') return;
    const { tools } = resolveTarget(config, intent.target);
    const ticked = config.on(intent.columns[0]).chosen & tools;
    const planner = createPlanner(config);
    if (ticked !== (intent.on ? 0n : tools) || (resolveTarget(config, other.target).tools & tools) !== 0n) return;
    // A tool that waits for its key shows as on already, so switching it on and off is no flick back.
    if (planner([intent]).refusals.length > 0 || (waitingOn(config, intent.columns[0]) & tools) !== 0n) return;
    const back = { ...intent, on: !intent.on };
    expect(planner([intent, back]).changesConfig).toBe(false);
    expect(planner([intent, other, back]).after.state).toEqual(createPlanner(config)([other]).after.state);
  });
});

test('a block that is saved and lifted again gives each platform the tools that it had', () => {
  forAll(({ setup, intent, result: { before } }) => {
    if (!intent.target || (resolveTarget(before, intent.target).tools & blockedTools(before)) !== 0n) return;
    const blocked = saved(setup, everywhere(intent.target, 'blocked'));
    const { after } = saved(blocked.next, everywhere(intent.target, 'unblocked'));
    for (const column of before.platforms) {
      if (before.on(column).names.get('all')?.rule === 'empty-list') continue;
      const [had, has] = [before, after].map((config) => namesOf(config, config.on(column).chosen));
      expect(without(has, had), column).toEqual([]);
      const excused = namesOf(after, impossibleOn(after, column) | blockedTools(after));
      expect(without(had, [...has, ...excused]), column).toEqual([]);
    }
  }, 0.5);
});

const columnOf = (intent) => intent.column ?? intent.columns?.[0] ?? 'telegram';

test('a lock on what a column has changes no tool, and lets none in when its list is opened', () => {
  forAll(({ setup, intent, result: { before } }) => {
    const column = columnOf(intent);
    const { after } = saved(setup, lock(column));
    const opened = writeNames(after, listPath(after.column(column).listKey ?? column), ['all']);
    const has = (config, each) => without(namesOf(config, config.on(each).chosen), ['browser_exec']);
    for (const each of before.platforms) expect(has(after, each), each).toEqual(has(before, each));
    for (const each of scopeOf(before, { column })) expect(gains(after, opened, each, 'allowed'), each).toEqual([]);
  }, 0.4);
});

test('a lock gives what was picked, and unlocking removes only the lock', () => {
  forAll(({ setup, intent, result: { before } }) => {
    if (!intent.target) return;
    const column = columnOf(intent);
    const locked = saved(setup, lock(column, [intent.target]));
    // A list that is written as text is never overwritten.
    if (typeof locked.config.platform_toolsets?.[before.column(column).listKey] === 'string' && locked.plan.refusals[0])
      return expect([locked.plan.refusals[0].code, locked.text]).toEqual(['misshapen', setup.yaml]);
    const picked = withoutFiltered(before, resolveTarget(before, intent.target));
    const due = namesOf(before, picked & ~impossibleOn(before, column) & ~blockedOn(before, column));
    expect(namesOf(locked.after, locked.after.on(column).allowed)).toEqual(without(due, ['browser_exec']));
    const { after } = saved(locked.next, unlock(column));
    expect(after.on(column).locks).toEqual([]);
    expect(changedPaths(locked.after.data, after.data).filter((path) => path[1] !== 'entries')).toEqual([]);
  }, 0.4);
});

test('ticks on a locked column change its lock, and deny nothing', () => {
  forAll(({ setup, intent }) => {
    if (intent.kind !== 'switch') return;
    const [column] = intent.columns;
    const { before, after } = saved(saved(setup, lock(column)).next, intent);
    const names = (config) => config.on(column).denials.map(({ name }) => name);
    if (after.on(column).locks[0].rows.length === 0 && intent.ifBlocked !== 'unblock')
      expect(without(names(after), names(before))).toEqual([]);
    if (!intent.on)
      expect(namesOf(after, after.on(column).locks[0].tools & resolveTarget(after, intent.target).tools)).toEqual([]);
  }, 0.4);
});

test('a platform that is set to a custom toolset follows its edits', () => {
  const bundle = (members, replaces) => ({ kind: 'save-custom', name: 'crew', members, replaces });
  forAll(({ setup, intent, result: { before } }) => {
    const column = intent.column ?? intent.columns?.[0] ?? 'acp';
    if (column === 'acp' || (before.registry.gives('video') & blockedTools(before)) !== 0n) return;
    const given = saved(setup, bundle(['terminal', 'file', 'todo']), { kind: 'preset', column, preset: 'crew' });
    const { after } = saved(given.next, bundle(['file', 'video'], 'crew'));
    const { gives } = after.registry;
    const has = after.on(column).selected & (gives('terminal') | gives('todo') | gives('video'));
    expect(namesOf(after, has)).toEqual(['video_analyze']);
  }, 0.3);
});

test('a block that wakes a custom toolset gives none of its tools when it is lifted', () => {
  const setup = { yaml: 'platform_toolsets: {signal: [todo, kit]}\ncustom_toolsets: {kit: [file]}\n' };
  const blocked = saved(setup, everywhere(tool('write_file'), 'blocked'));
  const { after } = saved(blocked.next, everywhere(tool('write_file'), 'unblocked'));
  expect(namesOf(after, after.on('signal').allowed)).toEqual(
    namesOf(blocked.before, blocked.before.on('signal').allowed),
  );
});
