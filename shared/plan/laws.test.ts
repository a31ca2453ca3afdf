import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RELEASES } from '../catalog/releases';
import { changedPaths } from '../config/data';
import { isToolSetting, listPath } from '../config/paths';
import { isPlain } from '../resolve/platform-names';
import { blockedOn, blockedTools, impossibleOn } from '../resolve/reach';
import { namesOf, publishedCases, recordedCases, configOf } from '../testing/cases';
import { everywhere, lock, off, on, saved, tool, toolset, unlock } from '../testing/planning';
import { askedBy, withoutFiltered } from './asked';
import { createPlanner } from './plan';
import { writeNames } from './write';

const RUNS = Number(process.env.LAW_RUNS ?? 250);
const LOCAL_SURFACES = ['cli', 'tui', 'desktop'];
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
  const { inventory, surfaces } = config;
  const listed = surfaces.filter((surface) => config.listOf(surface));
  const surface = pick(
    [...listed, ...listed, ...listed, 'cli', 'tui', 'desktop', 'acp', 'cron', pick(surfaces, how)],
    where,
  );
  const rows = [...inventory.rows.values()].filter((row) => row.tools.some(({ evidence }) => evidence === 'listed'));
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
            row.tools.filter(({ evidence }) => evidence === 'listed'),
            where,
          ).name,
        )
      : toolset(row.name);
  return pick(
    [
      on(target, surface),
      on(target, surface, 'unblock'),
      on(target, surface, 'skip'),
      off(target, surface),
      off(target, surface),
      off(target, surface),
      everywhere(target, pick(['blocked', 'blocked', 'unblocked', 'on'], where)),
      everywhere(target, 'blocked'),
      { kind: 'preset', surface, preset: pick(['safe', 'coding', 'debugging'], how) },
      pick(
        [
          { kind: 'reset', surface },
          { kind: 'copy', surface, from: pick(surfaces, which) },
        ],
        how,
      ),
      lock(surface),
      pick([lock(surface, [target]), lock(surface, [target, 'safe']), lock(surface, []), unlock(surface)], which),
    ],
    kind,
  );
}

const evenly = (most) => fc.noBias(fc.nat(most));
const numbers = fc.tuple(evenly(9999), evenly(9999), evenly(9999), evenly(9999));

/** A recorded config after up to two earlier saves, so that it has denials and blocks of our own making. */
const situations = fc
  .tuple(evenly(setups.length - 1), fc.array(numbers, { maxLength: 2 }), numbers)
  .map(([at, earlier, last]) => {
    const setup = earlier.reduce((next, each) => saved(next, intentFor(configOf(next), each)).next, setups[at]);
    return { setup, intent: intentFor(configOf(setup), last) };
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
  const named = intent.surfaces ?? (intent.surface ? [intent.surface] : config.surfaces);
  return named.some((surface) => LOCAL_SURFACES.includes(surface)) ? [...named, ...LOCAL_SURFACES] : named;
};

function mayGain({ before: config, after: fresh }, intent, surface) {
  if (!scopeOf(config, intent).includes(surface) || intent.on === false || intent.to === 'blocked') return [];
  if (intent.kind === 'reset') {
    expect(fresh.listOf(LOCAL_SURFACES.includes(surface) ? 'cli' : surface) === undefined || surface === 'acp').toBe(
      true,
    );
    return namesOf(fresh, fresh.on(surface).selected);
  }
  if (intent.kind === 'unlock') return namesOf(config, config.on(surface).selected);
  if (intent.kind === 'lock')
    return (intent.only ?? []).flatMap((each) => namesOf(config, askedBy(config, each).tools));
  if (intent.kind === 'copy') return namesOf(config, config.on(intent.from).chosen);
  return namesOf(
    config,
    intent.kind === 'preset' ? config.registry.gives(intent.preset) : askedBy(config, intent.target).tools,
  );
}

const without = (names, others) => names.filter((name) => !others.includes(name));
const gains = (before, after, surface, field) =>
  without(namesOf(after, after.on(surface)[field]), namesOf(before, before.on(surface)[field]));

test('no platform gains a tool that was not asked for, and without the plugin only those that the plan names', () => {
  forAll(({ setup, intent, result }) => {
    const { plan, before, after, next } = result;
    if (plan.refusals.length > 0) return;
    const [bareBefore, bareAfter] = [setup, next].map((each) => configOf({ ...each, pluginInstalled: false }));
    for (const surface of before.surfaces) {
      const asked = mayGain(result, intent, surface);
      // It is withheld only for the shell's sake, and is not offered without it.
      const followsShell =
        asked.includes('terminal') || !namesOf(after, after.on(surface).allowed).includes('terminal')
          ? ['browser_exec']
          : [];
      expect(without(gains(before, after, surface, 'allowed'), [...asked, ...followsShell]), surface).toEqual([]);
      expect(without(gains(before, after, surface, 'chosen'), asked), surface).toEqual([]);
      const named = namesOf(before, plan.widerWithoutPlugin.get(surface) ?? 0n);
      expect(without(gains(bareBefore, bareAfter, surface, 'selected'), [...asked, ...named]), surface).toEqual([]);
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
      const asked = askedBy(before, intent.target);
      for (const surface of intent.surfaces ?? before.surfaces) {
        if (intent.on || intent.to === 'on') {
          const skipped = intent.ifBlocked === 'skip' ? blockedTools(before) : 0n;
          const wanted = namesOf(before, withoutFiltered(before, asked) & ~impossibleOn(before, surface) & ~skipped);
          expect(without(wanted, namesOf(after, after.on(surface).chosen)), surface).toEqual([]);
        } else {
          expect(
            namesOf(before, asked.tools).filter((name) => namesOf(after, after.on(surface).allowed).includes(name)),
            surface,
          ).toEqual([]);
        }
      }
    }
  });
});

test('the saved text resolves to what the plan showed, and only tool settings change', () => {
  forAll(({ result }) => {
    const { plan, before, after } = result;
    for (const surface of before.surfaces) {
      expect(namesOf(after, after.on(surface).allowed), surface).toEqual(
        namesOf(plan.after, plan.after.on(surface).allowed),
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
    for (const surface of before.surfaces) {
      const isOff = (intent.on === false || intent.to === 'blocked') && scopeOf(before, intent).includes(surface);
      const hadEverything = before.on(surface).names.get('all')?.rule === 'empty-list';
      const excused =
        (isOff ? askedBy(before, intent.target).tools : 0n) | impossibleOn(after, surface) | blockedTools(before);
      expect(
        hadEverything ? [] : namesOf(before, before.on(surface).chosen & ~after.on(surface).chosen & ~excused),
        surface,
      ).toEqual([]);
    }
  });
});

test('a new denial is for a tool that is selected there', () => {
  forAll(({ result }) => {
    const { before, after } = result.plan;
    for (const surface of before.surfaces) {
      const added = after
        .on(surface)
        .denials.filter(
          ({ name, everywhere: isGlobal }) => !isGlobal && !before.on(surface).denials.some((old) => old.name === name),
        );
      for (const { tools } of added)
        expect(namesOf(after, tools & after.registry.registered & ~after.on(surface).selected), surface).toEqual([]);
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
      for (const surface of before.surfaces) {
        const asked = mayGain(plan, intent, surface);
        expect(
          without(gains(before, after, surface, 'chosen'), [...asked, ...needCredential]),
          `${surface} with ${env.join()}`,
        ).toEqual([]);
      }
    }
  }, 0.5);
});

test('a list keeps a plain name and the names that the catalog lacks, and TUI never falls back to everything', () => {
  forAll(({ intent, result }) => {
    const { before, after } = result;
    if (intent.kind === 'reset') return;
    for (const key of before.surfaces.filter((surface) => before.listOf(surface))) {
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
    const { tools } = askedBy(config, intent.target);
    const ticked = config.on(intent.surfaces[0]).chosen & tools;
    const planner = createPlanner(config);
    if (ticked !== (intent.on ? 0n : tools) || (askedBy(config, other.target).tools & tools) !== 0n) return;
    if (planner([intent]).refusals.length > 0) return;
    const back = { ...intent, on: !intent.on };
    expect(planner([intent, back]).changesConfig).toBe(false);
    expect(planner([intent, other, back]).after.state).toEqual(createPlanner(config)([other]).after.state);
  });
});

test('a block that is saved and lifted again gives each platform the tools that it had', () => {
  forAll(({ setup, intent, result: { before } }) => {
    if (!intent.target || (askedBy(before, intent.target).tools & blockedTools(before)) !== 0n) return;
    const blocked = saved(setup, everywhere(intent.target, 'blocked'));
    const { after } = saved(blocked.next, everywhere(intent.target, 'unblocked'));
    for (const surface of before.surfaces) {
      if (before.on(surface).names.get('all')?.rule === 'empty-list') continue;
      const [had, has] = [before, after].map((config) => namesOf(config, config.on(surface).chosen));
      expect(without(has, had), surface).toEqual([]);
      const excused = namesOf(after, impossibleOn(after, surface) | blockedTools(after));
      expect(without(had, [...has, ...excused]), surface).toEqual([]);
    }
  }, 0.5);
});

const surfaceOf = (intent) => intent.surface ?? intent.surfaces?.[0] ?? 'telegram';

test('a lock on what a column has changes no tool, and lets none in when its list is opened', () => {
  forAll(({ setup, intent, result: { before } }) => {
    const surface = surfaceOf(intent);
    const { after } = saved(setup, lock(surface));
    const opened = writeNames(after, listPath(after.column(surface).listKey ?? surface), ['all']);
    const has = (config, each) => without(namesOf(config, config.on(each).chosen), ['browser_exec']);
    for (const each of before.surfaces) expect(has(after, each), each).toEqual(has(before, each));
    for (const each of scopeOf(before, { surface })) expect(gains(after, opened, each, 'allowed'), each).toEqual([]);
  }, 0.4);
});

test('a lock gives what was picked, and unlocking removes only the lock', () => {
  forAll(({ setup, intent, result: { before } }) => {
    if (!intent.target) return;
    const surface = surfaceOf(intent);
    const locked = saved(setup, lock(surface, [intent.target]));
    // A list that is written as text is never overwritten.
    if (
      typeof locked.config.platform_toolsets?.[before.column(surface).listKey] === 'string' &&
      locked.plan.refusals[0]
    )
      return expect([locked.plan.refusals[0].code, locked.text]).toEqual(['misshapen', setup.yaml]);
    const picked = withoutFiltered(before, askedBy(before, intent.target));
    const due = namesOf(before, picked & ~impossibleOn(before, surface) & ~blockedOn(before, surface));
    expect(namesOf(locked.after, locked.after.on(surface).allowed)).toEqual(without(due, ['browser_exec']));
    const { after } = saved(locked.next, unlock(surface));
    expect(after.on(surface).locks).toEqual([]);
    expect(changedPaths(locked.after.data, after.data).filter((path) => path[1] !== 'entries')).toEqual([]);
  }, 0.4);
});

test('ticks on a locked column change its lock, and deny nothing', () => {
  forAll(({ setup, intent }) => {
    if (intent.kind !== 'switch') return;
    const [surface] = intent.surfaces;
    const { before, after } = saved(saved(setup, lock(surface)).next, intent);
    const names = (config) => config.on(surface).denials.map(({ name }) => name);
    if (after.on(surface).locks[0].rows.length === 0 && intent.ifBlocked !== 'unblock')
      expect(without(names(after), names(before))).toEqual([]);
    if (!intent.on)
      expect(namesOf(after, after.on(surface).locks[0].tools & askedBy(after, intent.target).tools)).toEqual([]);
  }, 0.4);
});

test('a platform that is set to a custom toolset follows its edits', () => {
  const bundle = (members, replaces) => ({ kind: 'save-custom', name: 'crew', members, replaces });
  forAll(({ setup, intent, result: { before } }) => {
    const surface = intent.surface ?? intent.surfaces?.[0] ?? 'acp';
    if (surface === 'acp' || (before.registry.gives('video') & blockedTools(before)) !== 0n) return;
    const given = saved(setup, bundle(['terminal', 'file', 'todo']), { kind: 'preset', surface, preset: 'crew' });
    const { after } = saved(given.next, bundle(['file', 'video'], 'crew'));
    const { gives } = after.registry;
    const has = after.on(surface).selected & (gives('terminal') | gives('todo') | gives('video'));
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
