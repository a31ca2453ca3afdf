import { MAX_ALIASED_VALUES, MAX_NESTING } from '../limits';
import { Fault } from './fault';
import { isCollection, type Item } from './outline';

/** What may make a collection count more than once. */
export interface Sharing {
  readonly anchor?: string | undefined;
  /** It is the value of a merge key. Merges inside merges copy keys again at each level, with no alias. */
  readonly isMerged?: boolean;
}

interface Measure {
  /** The values inside a collection and its levels of nesting, with aliases expanded. */
  size: number;
  height: number;
}

/** Follows a walk through a text, and throws where it passes the limit on nesting or on aliases. */
export class Tally {
  readonly whole: Measure = { size: 0, height: 0 };
  aliasedValues = 0;
  private readonly open: (Measure & { readonly offset: number; readonly sharing: Sharing })[] = [];
  private readonly anchored = new Map<string, Measure>();

  enter(offset: number, sharing: Sharing = {}): void {
    this.checkDepth(1, offset);
    this.open.push({ size: 0, height: 1, offset, sharing });
  }

  addItems(count: number): void {
    (this.open.at(-1) ?? this.whole).size += count;
  }

  addAlias(name: string, offset: number): void {
    const target = this.anchored.get(name) ?? { size: 0, height: 0 };
    this.checkDepth(target.height, offset);
    this.countAliased(target.size + 1, offset);
    this.include(target);
  }

  /** Items of the open collection with all that they hold, as the quick reader gives them: each key is a bare scalar. */
  addWritten(items: readonly Item[]): void {
    this.addItems(items.length);
    for (const { key, value } of items) {
      if (value?.kind === 'alias') this.addAlias(value.name, value.start);
      if (!isCollection(value)) continue;
      this.enter(value.start, { anchor: value.anchor, isMerged: key?.kind === 'plain' && key.text === '<<' });
      this.addWritten(value.items);
      this.leave();
    }
  }

  leave(): void {
    const collection = this.open.pop();
    if (!collection) return;
    const { anchor, isMerged } = collection.sharing;
    if (anchor) this.anchored.set(anchor, collection);
    if (isMerged) this.countAliased(collection.size, collection.offset);
    this.include(collection);
  }

  private include({ size, height }: Measure): void {
    const parent = this.open.at(-1) ?? this.whole;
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
