import type { Message } from '../messages';
import type { Mapping, Path, Value } from './data';
import type { Syntax } from './yaml/syntax';

/** Why a config cannot be read or written. It never quotes the file, which may hold secrets. */
export interface ConfigProblem {
  readonly message: Message;
  readonly line?: number;
}

export interface DuplicateKey {
  readonly path: Path;
  /** The line of each copy of the key. Hermes uses the last copy. */
  readonly lines: readonly number[];
  /** The values that Hermes drops, the latest first. */
  readonly ignored: readonly Value[];
}

/** A config.yaml as Hermes reads it. Lines count from 1. */
export interface ConfigDocument {
  readonly text: string;
  readonly data: Mapping;
  readonly duplicates: readonly DuplicateKey[];
  /** Set when Hermes reads the file but it cannot be edited safely. */
  readonly uneditable?: ConfigProblem;
  /** Where each value stands in the text. Only `config/yaml` looks inside. */
  readonly syntax: Syntax;
  /** The line of a key, or of the item at an index in its list. */
  lineOf(path: Path, index?: number): number | undefined;
}

export type Parsed =
  | { readonly kind: 'parsed'; readonly document: ConfigDocument }
  /** `hermesReads` is false when Hermes cannot load the file either. */
  | { readonly kind: 'problem'; readonly problem: ConfigProblem; readonly hermesReads: boolean };

export interface DiffLine {
  readonly kind: 'same' | 'added' | 'removed';
  /** The line's number: in the old text for a removed line, and otherwise in the new text. */
  readonly line: number;
  readonly text: string;
}

/** Runs of changed lines with their context. Comments and values outside the tool settings are masked. */
export type MaskedDiff = readonly (readonly DiffLine[])[];

/** A list item that is to be spelt another way, such as `termnal` that a fix turns into `terminal`. */
export interface Rename {
  readonly from: string;
  readonly to: string;
}

/**
 * How to get the exact text from before a save out of the text that the save left. It holds no secret and no comment.
 */
export interface TextUndo {
  /** The length of the text that the save left. */
  readonly length: number;
  /** In order: text to write, or the start and end of a stretch to copy. */
  readonly pieces: (string | [number, number])[];
}
