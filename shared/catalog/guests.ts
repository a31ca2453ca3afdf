// What the plugin lets a guest do. The plugin reads the same table, so Access cannot disagree with it.
import table from '../../hermes-plugin/runtime/guests.json';
import { entryOf } from './catalog';

/** The tool that a guest needs for each side door. */
export const DOOR_TOOLS = table.sideDoors;

const DOORS_BY_NOTED_NAME = new Map([
  ...Object.entries(table.references).map(([kind, door]) => [`@${kind}`, door] as const),
  ['attachment', 'readFile'],
]);

/** The tool that opens a side door, from the door's name in the activity record, such as `@file`. */
export const toolBehindDoor = (name: string): string | undefined =>
  entryOf<string>(DOOR_TOOLS, DOORS_BY_NOTED_NAME.get(name) ?? '');

/** Hermes' chat commands, by their worst use. */
export const CHAT_COMMANDS = table.commands;

export const FILE_TOOLS: readonly string[] = table.fileTools;

/** The tools that run programs, which no check of their arguments can hold to a folder. */
export const RUNS_PROGRAMS: readonly string[] = table.runsPrograms;

const PATH_ARGUMENTS: Readonly<Record<string, Readonly<Record<string, string>>>> = table.pathArguments;

/**
 * The table tells apart several ways to name a file that is read, such as a path, a `file://` address or a tag in a
 * text.
 */
const useOf = (argumentKind: string) => (argumentKind === 'write' ? 'write' : 'read');

/** The tools other than the file tools that take a local path, which they then read or write. */
export const toolsWithPathTo = (use: 'read' | 'write'): string[] =>
  Object.entries(PATH_ARGUMENTS)
    .filter(([tool, uses]) => !FILE_TOOLS.includes(tool) && Object.values(uses).map(useOf).includes(use))
    .map(([tool]) => tool);

/** The tools with an argument that can name a local file, which the plugin holds to a column's folders. */
export const TOOLS_WITH_PATHS: readonly string[] = Object.keys(PATH_ARGUMENTS);
