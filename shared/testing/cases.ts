import { existsSync, readFileSync } from 'node:fs';
import { releaseForVersion } from '../catalog/releases';
import { setIn } from '../config/data';
import { PATHS, PLUGIN_NAME } from '../config/paths';
import { parseConfig } from '../config/yaml/parse';
import { createInstallation } from '../resolve/create-installation';

export const catalog = releaseForVersion('0.20.3').catalog;

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** In the recorded cases, `@name` stands for every tool that 0.20.3 registers in that toolset. */
const expand = (word) =>
  word.startsWith('@')
    ? Object.keys(catalog.tools).filter((tool) => catalog.tools[tool].toolset === word.slice(1))
    : word;

/** Configs with the tools that a real Hermes 0.20.3 selected for them. The lines of a `finding` are model-labelled. */
export const recordedCases = (set) =>
  linesOf(new URL(`cases/${set}.jsonl`, import.meta.url)).map((recorded) => ({
    ...recorded,
    selected: recorded.selected.map(({ surfaces, tools }) => ({
      columns: surfaces.split(' '),
      tools: tools.split(' ').filter(Boolean).flatMap(expand).toSorted(),
    })),
  }));

/** Published configs belong to their authors, so they are read from beside the checkout when they are there. */
const PUBLISHED = new URL('../../../shared/real-configs/', import.meta.url);

export const publishedCases = () =>
  existsSync(PUBLISHED)
    ? linesOf(new URL('cases.jsonl', PUBLISHED)).map((recorded) => ({
        ...recorded,
        selected: recorded.selected.map(({ surfaces, tools }) => ({ columns: surfaces, tools })),
        yaml: readFileSync(new URL(recorded.file ?? recorded.name, PUBLISHED), 'utf8'),
      }))
    : [];

export function documentOf(text, dialect?) {
  const parsed = parseConfig(text, dialect);
  if (parsed.kind !== 'parsed') throw new Error(`${JSON.stringify(parsed.problem)} in ${JSON.stringify(text)}`);
  return parsed.document;
}

export function configOf({
  yaml,
  env = [],
  mcpTools,
  customToolsetsActive = false,
  pluginInstalled = customToolsetsActive,
  release = catalog,
  home,
  overlay,
}) {
  const saved = documentOf(yaml).data;
  const data = customToolsetsActive ? setIn(saved, PATHS.enabledPlugins, [PLUGIN_NAME]) : saved;
  const installation = createInstallation({
    catalog: { ...release, mcpTools },
    data,
    home,
    overlay: overlay && documentOf(overlay).data,
    credentials: { homeAssistant: env.includes('HASS_TOKEN'), xai: env.includes('XAI_API_KEY') },
  });
  return installation.configOf({ data, pluginInstalled });
}

export const namesOf = (config, set) =>
  config.inventory
    .toolsIn(set)
    .filter(({ knownAs }) => knownAs === 'listed')
    .map(({ name }) => name)
    .toSorted();
