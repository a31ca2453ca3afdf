import type { YAMLMap, YAMLSeq } from 'yaml';
import { MAX_ALIASED_VALUES, MAX_NESTING } from '../limits';
import { Fault } from './fault';

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

interface Measure {
  /** The values inside a collection and its levels of nesting, with aliases expanded. */
  size: number;
  height: number;
}

/** Follows a walk through a text, and throws where it passes the limit on nesting or on aliases. */
export class Tally {
  private aliasedValues = 0;
  private readonly open: Measure[] = [];
  private readonly anchored = new Map<string, Measure>();

  /** Goes around the walk through a collection. Merges inside merges copy keys again at each level, with no alias. */
  collection<T>({ range: [offset], items, anchor }: Collection, isMerged: boolean, walk: () => T): T {
    this.checkDepth(1, offset);
    const measure = { size: items.length, height: 1 };
    this.open.push(measure);
    const result = walk();
    this.open.pop();
    if (anchor) this.anchored.set(anchor, measure);
    if (isMerged) this.countAliased(measure.size, offset);
    this.include(measure);
    return result;
  }

  alias(name: string, offset: number): void {
    const target = this.anchored.get(name) ?? { size: 0, height: 0 };
    this.checkDepth(target.height, offset);
    this.countAliased(target.size + 1, offset);
    this.include(target);
  }

  private include({ size, height }: Measure): void {
    const parent = this.open.at(-1);
    if (!parent) return;
    parent.size += size;
    parent.height = Math.max(parent.height, height + 1);
  }

  private checkDepth(height: number, offset: number): void {
    if (this.open.length + height > MAX_NESTING) throw new Fault('yaml.tooDeep', offset, { limit: MAX_NESTING });
  }

  private countAliased(count: number, offset: number): void {
    this.aliasedValues += count;
    if (this.aliasedValues > MAX_ALIASED_VALUES)
      throw new Fault('yaml.tooManyAliases', offset, { limit: MAX_ALIASED_VALUES });
  }
}
