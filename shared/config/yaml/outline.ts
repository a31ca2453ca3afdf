import type { Fault } from './fault';
import type { Span } from './syntax';

/** What a text says before any value has a type, any alias a target or any key a name. */
export type Written = WrittenScalar | WrittenAlias | WrittenCollection;

interface Labelled extends Span {
  readonly anchor?: string | undefined;
  readonly tag?: string | undefined;
}

export interface WrittenScalar extends Labelled {
  readonly kind: 'plain' | 'quoted' | 'block';
  readonly text: string;
}

export interface WrittenAlias extends Labelled {
  readonly kind: 'alias';
  readonly name: string;
}

export interface WrittenCollection extends Labelled {
  readonly kind: 'list' | 'map';
  readonly flow: boolean;
  /** Counts only between brackets. */
  end: number;
  items: Item[];
}

export interface Item {
  /** An item of a list has none. */
  readonly key: Written | undefined;
  value: Written | undefined;
}

export interface Outline {
  readonly root: Written | undefined;
  readonly comments: readonly Span[];
  /** The first thing that PyYAML reads although the YAML standard forbids it. */
  readonly irregularity?: Fault | undefined;
}

export const isScalar = (written: Written): written is WrittenScalar => 'text' in written;

export const isCollection = (written: Written | undefined): written is WrittenCollection =>
  written?.kind === 'list' || written?.kind === 'map';
