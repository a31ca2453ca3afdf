import { isList, isMapping, type Value } from '../data';
import { memo } from '../../memo';
import { copiesByName } from './duplicates';
import { plainType, scalarValue } from './scalars';
import type { Splicer } from './splicer';
import { childrenOf, isBlock, resolved, type Entry, type MapNode, type Node } from './syntax';

const MAX_FLOW_WIDTH = 100;
/** When a change adds more keys than this to one mapping, each new list takes one line, or the file would double. */
const MANY_KEYS = 6;
const SAFE_NAME = /^(?!e[-+]?\d+$)[\p{L}_][\p{L}\p{N}_./-]*$/iu;
const SAFE_IN_ANY_PLACE = /^-?[\w.+]+(?:[-+: ][\w.]+)*$/;
const INVISIBLE = /[\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff\ufffe\uffff]/g;

/** A value to write. If it is copied from elsewhere in the file, `origins` are the nodes whose spelling it may take. */
export interface Literal {
  readonly value: Value;
  readonly origins: readonly Node[];
}

export interface Field extends Literal {
  /** The key as it is to be written, with any quotes. */
  readonly key: string;
}

/**
 * Writes a value as JSON, which is valid YAML once the characters that PyYAML refuses or reads as line breaks are
 * escaped.
 */
export const jsonText = (data: unknown): string =>
  JSON.stringify(data, null, 1).replace(INVISIBLE, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * Writes a string, in quotes if any YAML parser might read it as something else. `like` is the text of a neighbour,
 * whose kind of quotes it takes.
 */
export function stringText(text: string, like = ''): string {
  const escaped = jsonText(text);
  if (like.startsWith("'") && !escaped.includes('\\')) return `'${text.replaceAll("'", "''")}'`;
  return SAFE_NAME.test(text) && plainType(text, 'ruamel') === 'str' && !like.startsWith('"') ? text : escaped;
}

function numberText(value: number): string {
  if (Number.isNaN(value)) return '.nan';
  if (!Number.isFinite(value)) return value > 0 ? '.inf' : '-.inf';
  // YAML 1.1 takes an exponent only after a decimal point.
  return Object.is(value, -0) ? '-0.0' : String(value).replace(/^(-?\d+)e/, '$1.0e');
}

/** Writes new values in the manner of the file around them. */
export class Renderer {
  private readonly copiesOf = memo(copiesByName);
  private readonly lastListIn = memo((map: MapNode) =>
    map.entries.findLast(({ node }) => node.kind === 'list' && node.items.length > 0),
  );
  private readonly step: number;
  private readonly dashIndent: number;
  /** `"` in a config that is written as JSON, so that new strings are quoted and it stays JSON. Otherwise empty. */
  private readonly quote: string;

  constructor(
    private readonly source: Splicer,
    root: Node,
  ) {
    this.step = this.firstIndent(root, 'map') ?? 2;
    this.dashIndent = this.firstIndent(root, 'list') ?? this.step;
    this.quote = /^\{\s*"/.test(source.slice(root)) ? '"' : '';
  }

  field(name: string, value: Value, parents: readonly Node[]): Field {
    const entries = parents.flatMap((parent) => this.copiesIn(parent, name));
    const key = entries.map((entry) => this.spelling(entry.key)).find(Boolean) ?? stringText(name, this.quote);
    return { key, value, origins: entries.map((entry) => entry.node) };
  }

  inline({ value, origins }: Literal, like = this.quote): string {
    const joined = (parts: string[]) => parts.join(', ');
    if (isMapping(value)) return `{${joined(this.fields(value, origins).map((field) => this.inlineField(field)))}}`;
    if (isList(value)) return `[${joined(this.items(value, origins).map((item) => this.inline(item)))}]`;
    const origin = origins.findLast((node) => Object.is(node.value, value));
    const spelling = origin && this.spelling(resolved(origin));
    if (spelling) return spelling;
    if (typeof value === 'string') return stringText(value, like);
    return typeof value === 'number' ? numberText(value) : String(value);
  }

  inlineField(field: Field): string {
    return `${field.key}: ${this.inline(field)}`;
  }

  /** What follows the colon of a key at `indent`: the rest of its line, and the lines below. */
  block(field: Field, indent: number, siblings?: MapNode): { rest: string; below: string[] } {
    const { value, origins } = field;
    if (isMapping(value) && value.size > 0)
      return { rest: '', below: this.linesOfAll(this.fields(value, origins), indent + this.step) };

    const rest = this.inline(field);
    if (!isList(value) || value.length === 0) return { rest, below: [] };
    const model = siblings && this.lastListIn(siblings);
    const isFlow = model ? !isBlock(model.node) : indent + field.key.length + rest.length + 2 <= MAX_FLOW_WIDTH;
    if (isFlow) return { rest, below: [] };
    const dash = `${' '.repeat(indent + (model ? this.indentUnder(model) : this.dashIndent))}- `;
    return { rest: '', below: this.items(value, origins).map((item) => dash + this.inline(item)) };
  }

  /** The lines of new keys at `indent`, in a mapping whose other entries are `siblings`. */
  linesOfAll(fields: readonly Field[], indent: number, siblings?: MapNode): string[] {
    const margin = ' '.repeat(indent);
    return fields.flatMap((field) => {
      if (fields.length > MANY_KEYS && isList(field.value)) return margin + this.inlineField(field);
      const { rest, below } = this.block(field, indent, siblings);
      return [`${margin}${field.key}:${rest && ` ${rest}`}`, ...below];
    });
  }

  private copiesIn(parent: Node, name: string): readonly Entry[] {
    const map = resolved(parent);
    if (map.kind !== 'map') return [];
    const winner = map.winners.get(name);
    return this.copiesOf(map).get(name) ?? (winner ? [winner] : []);
  }

  private fields(value: ReadonlyMap<string, Value>, origins: readonly Node[]): Field[] {
    return [...value].map(([name, child]) => this.field(name, child, origins));
  }

  private items(value: readonly Value[], origins: readonly Node[]): Literal[] {
    const lists = origins.map(resolved).filter((node) => node.kind === 'list');
    return value.map((item, at) => ({ value: item, origins: lists.flatMap((list) => list.items[at] ?? []) }));
  }

  /**
   * The original text of a number or a date that is copied. Our data keeps neither all its digits nor its Python type.
   */
  private spelling(node: Node): string | undefined {
    const text = this.source.slice(node);
    const type = plainType(text, 'pyyaml');
    const isExact = type !== 'str' && SAFE_IN_ANY_PLACE.test(text) && Object.is(scalarValue(text, type), node.value);
    return isExact ? text : undefined;
  }

  private indentUnder({ key, node }: Entry): number {
    // Never below zero: with `?` on one line and the key on the next, the key can be indented more than its value.
    return Math.max(this.source.indentAt(node.start) - this.source.entryColumn(key.start), 0);
  }

  private firstIndent(node: Node, kind: 'map' | 'list'): number | undefined {
    if (!isBlock(node)) return undefined;
    const entry = node.kind === 'map' && node.entries.find((one) => one.node.kind === kind && isBlock(one.node));
    if (entry) return this.indentUnder(entry);
    for (const child of childrenOf(node)) {
      const found = this.firstIndent(child, kind);
      if (found !== undefined) return found;
    }
    return undefined;
  }
}
