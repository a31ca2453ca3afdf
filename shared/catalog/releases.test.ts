import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pickCatalog } from '../home/catalog-choice';
import { catalogSchema, hasRule } from './catalog';
import { toolDescription, toolsetDescription } from './labels';
import { releaseForVersion, RELEASES } from './releases';

const textOf = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

/** The order in which Hermes declares a toolset's tools means nothing. */
const inOrder = (catalog) =>
  JSON.parse(JSON.stringify(catalog), (key, value) =>
    ['tools', 'includes', 'coreTools'].includes(key) && Array.isArray(value)
      ? value.toSorted((a, b) => a.localeCompare(b))
      : value,
  );

test.each(['0.20.3', '0.20.4'])('the shipped %s is the recorded one', (version) => {
  const recorded = JSON.parse(textOf(`releases/${version}.json`));
  const { catalog } = releaseForVersion(version);
  expect(inOrder(catalog)).toEqual(inOrder(recorded));
  expect(Object.keys(catalog.tools)).toEqual(Object.keys(recorded.tools));
  expect(Object.keys(catalog.platforms)).toEqual(Object.keys(recorded.platforms));
});

describe.each(RELEASES)('$version', ({ catalog }) => {
  const plugins = Object.entries(catalog.separatePlugins ?? {});

  test('is a valid catalog file that names only what it has', () => {
    expect(catalogSchema.parse(catalog)).toEqual(catalog);
    const toolsets = Object.values(catalog.toolsets);
    const tools = [...toolsets.flatMap((each) => each.tools), ...Object.values(catalog.legacyNames).flat()];
    expect(tools.filter((name) => !catalog.tools[name])).toEqual([]);
    const names = [...toolsets.flatMap(({ includes }) => includes), ...catalog.configurable, ...catalog.pluginToolsets];
    expect(names.filter((name) => !catalog.toolsets[name])).toEqual(['stt']);
  });

  test('has our words for every tool and toolset', () => {
    const tools = [...Object.keys(catalog.tools), ...plugins.flatMap(([, plugin]) => Object.keys(plugin.tools))];
    expect(tools.filter((name) => !toolDescription(name))).toEqual([]);
    const toolsets = [...Object.keys(catalog.toolsets), ...plugins.map(([name]) => name)];
    expect(toolsets.filter((name) => !name.startsWith('hermes-') && !toolsetDescription(name))).toEqual([]);
  });
});

test('the newest release has the core tools that its source declares', () => {
  const { coreTools, toolsets, platforms } = RELEASES.at(-1).catalog;
  expect(
    coreTools
      .filter((name) => !name.startsWith('kanban_'))
      .toSorted()
      .join(' '),
  ).toBe(
    'browser_cdp browser_dialog browser_exec browser_vault clarify computer_use cronjob_manage delegate_task ' +
      'execute_code image_generate manage_connections memory patch process_manage read_file search_files ' +
      'session_search skill_manage skill_view skills_list terminal text_to_speech todo_list vision_analyze ' +
      'web_extract web_search write_file',
  );
  expect(toolsets.catalog.onlyOn).toEqual(['desktop']);
  expect([toolsets['hermes-homeassistant'], toolsets['hermes-yuanbao'], platforms.yuanbao].filter(Boolean)).toEqual([]);
});

describe('picking', () => {
  const picked = (clues) => {
    const { catalog, verified, pickedBy } = pickCatalog(clues);
    return `${catalog.hermesVersion} ${verified ? 'verified' : 'unverified'} by ${pickedBy}`;
  };

  test.each([
    [{}, '0.20.4 verified by default'],
    [{ configVersion: 12 }, '0.20.3 verified by config'],
    [{ configVersion: 40 }, '0.20.6 unverified by config'],
    [{ configVersion: 99 }, '0.23.0 unverified by config'],
    [{ installation: {}, configVersion: 44 }, '0.21.3 unverified by config'],
    [{ installation: { version: '0.20.2', configVersion: 37 }, configVersion: 53 }, '0.20.2 verified by installation'],
    [{ installation: { version: '0.19.0', configVersion: 33 } }, '0.19.0 unverified by installation'],
    [{ installation: { version: '0.20.5', configVersion: 38 } }, '0.20.5 unverified by installation'],
    [{ installation: { version: '0.21.0', configVersion: 39 } }, '0.21.0 unverified by installation'],
    [{ installation: { version: '0.20.4', configVersion: 39 } }, '0.20.6 unverified by installation'],
    [{ installation: { version: '0.21.5', configVersion: 50 } }, '0.22.0 unverified by installation'],
    [{ installation: { configVersion: 52 } }, '0.22.6 unverified by installation'],
    [{ installation: { version: '1.0.0' } }, '1.0.0 unverified by installation'],
    [{ chosen: '0.22.0', installation: { version: '0.20.4' } }, '0.22.0 unverified by user'],
    [{ chosen: 'gone' }, '0.20.4 verified by default'],
  ])('%j gives %s', (clues, expected) => expect(picked(clues)).toBe(expected));

  test('a release between two catalogs has the older tools and its own rules', () => {
    const { catalog } = pickCatalog({ installation: { version: '0.21.0' } });
    expect(catalog.tools).toEqual(releaseForVersion('0.20.6').catalog.tools);
    expect([hasRule(catalog, 'guardsLists'), hasRule(catalog, 'kanbanByList')]).toEqual([true, false]);
  });
});
