import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { applied, findingsFor } from './testing/checking';

const LEVELS = ['plugins', 'entries', 'toolboard', 'settings'];
const SETTINGS = {
  owners: { telegram: ['1'] },
  people: { telegram: { family: ['2'] } },
  allowed_tools: { 'telegram/others': ['read_file'], 'telegram/groups': null },
  folders: { 'telegram/others': { read: ['~/Recipes'], write: [] } },
  needs_approval: { 'telegram/others': ['read_file'] },
  allowed_commands: { 'telegram/others': ['model'] },
};

function configWith(levels, settings = SETTINGS) {
  const nested = levels.reduceRight((inner, key) => ({ [key]: inner }), settings);
  return stringify({ ...nested, plugins: { enabled: ['toolboard'], ...nested.plugins } });
}

const misplacedIn = (yaml) =>
  findingsFor({ yaml, plugin: true }, true).filter(({ code }) => code === 'misplaced-setting');

function mended(yaml) {
  const [first] = misplacedIn(yaml);
  return first ? mended(applied({ yaml, plugin: true }, first.fix.intents).next.yaml) : yaml;
}

/** A letter lost, doubled or swapped, a capital, and the singular. */
const slipsOf = (key) =>
  [
    key.slice(0, 2) + key.slice(3),
    key.slice(0, 3) + key.slice(2),
    key[0] + key[2] + key[1] + key.slice(3),
    key[0].toUpperCase() + key.slice(1),
    key.replace(/ies$/u, 'y').replace(/s$/u, ''),
    key.replaceAll('_', '-'),
  ].filter((slip) => slip !== key);

const renamed = (name, slip) =>
  Object.fromEntries(Object.entries(SETTINGS).map(([key, value]) => [key === name ? slip : key, value]));
const { owners, ...rest } = SETTINGS;

const WRONG = [
  ...LEVELS.flatMap((level, at) => slipsOf(level).map((slip) => [slip, configWith(LEVELS.with(at, slip))])),
  ...LEVELS.map((level, at) => [`no ${level}`, configWith(LEVELS.toSpliced(at, 1))]),
  ...Object.keys(SETTINGS).flatMap((name) =>
    slipsOf(name)
      .slice(-3)
      .map((slip) => [slip, configWith(LEVELS, renamed(name, slip))]),
  ),
  ['no level at all', configWith([])],
  ['a level too many', configWith([...LEVELS, 'settings'])],
  ['config for settings', configWith(LEVELS.with(3, 'config'))],
  ['one setting under another', configWith(LEVELS, { ...rest, allowed_tools: { ...rest.allowed_tools, owners } })],
  ['the platform before the setting', configWith(LEVELS, { ...rest, telegram: { owners: ['1'] } })],
];

test.for(WRONG)('%s is a warning whose fix gives the settings that were meant', ([, yaml]) => {
  expect(misplacedIn(yaml)[0]).toMatchObject({ severity: 'warning' });
  expect(parse(mended(yaml))).toEqual(parse(configWith(LEVELS)));
});

test('a misspelt key is respelt in its line, and all below it stays as written', () => {
  const text = (key) =>
    `plugins:\n  enabled: [toolboard]\n  entries:\n    toolboard:\n      ${key}: # ours\n        # me\n        owners: {telegram: ["1"]}\n`;
  expect(misplacedIn(text('setings'))).toMatchObject([{ line: 5 }]);
  expect(mended(text('setings'))).toBe(text('settings'));
});

test('another plugin’s settings, and Hermes’ own keys in our entry, are left alone', () => {
  const entries = {
    toolbar: { settings: SETTINGS },
    notes: { settings: SETTINGS },
    toolboard: { allow_tool_override: true },
  };
  const plugins = { enabled: ['toolboard', 'toolbar'], disabled: ['other'], entries };
  expect(misplacedIn(stringify({ plugins, folders: { inbox: ['a'] } }))).toEqual([]);
});

test('a key that is no setting can be removed, unless it may hold a secret', () => {
  expect(parse(mended(configWith(LEVELS, { ...SETTINGS, colours: ['red'] })))).toEqual(parse(configWith(LEVELS)));
  const found = misplacedIn(configWith(LEVELS, { token: 'planted' }));
  expect(found).toMatchObject([{ fix: undefined }]);
  expect(JSON.stringify(found)).not.toContain('planted');
});
