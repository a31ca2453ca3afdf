import type { YAMLMap, YAMLSeq } from 'yaml';
import { MAX_ALIASED_VALUES, MAX_NESTING } from '../maximums';
import { Fault } from './fault';

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

interface Measure {
  /** How many values a collection holds once its aliases are expanded. `height` is its levels of nesting. */
  size: number;
  height: number;
}

/** Counts nesting and aliased values while a tree is built, and throws where either passes its limit. */
export class Tally {
  private aliasedValues = 0;
  private readonly open: Measure[] = [];
  private readonly anchored = new Map<string, Measure>();

  /**
   * Measures a collection while `walk` builds it. One that a merge key brings in counts as aliased even if it is
   * written in place, since nested merges copy its keys again at each level.
   */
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
