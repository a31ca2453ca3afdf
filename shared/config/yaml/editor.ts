import { changedPaths, EMPTY, isList, isMapping, mappingAt, sameValue } from '../data';
import type { Mapping, Path, Value } from '../data';
import type { ConfigDocument } from '../document';
import { isToolSetting } from '../paths';
import { align, gapsOf } from './align';
import { editBlockList, editBlockMap, fillEmptyFile, replaceInBlock } from './block-edits';
import { Fault } from './fault';
import { editFlow, replaceInFlow } from './flow-edits';
import type { Renames } from './renames';
import { Renderer, stringText, type Field } from './render';
import { Splicer } from './splicer';
import { childrenOf, isBlock, type AliasNode, type Entry, type ListNode, type MapNode, type Node } from './syntax';
import { mergedMaps } from './tree';

/** A node of the old text with its place in the tree, and as `value` what it is to become. */
interface Slot extends Field {
  readonly node: Node;
  readonly path: Path;
  readonly parent: ListNode | MapNode;
  readonly keyNode?: Node;
}

/** The path of whatever is inside a list that is no tool setting. It matches no tool setting either. */
const INSIDE_LIST: Path = [''];

const asItIs = (node: Node): Field => ({ key: '', value: node.value, origins: [node] });

const fingerprint = (value: Value): string =>
  JSON.stringify(value, (_, part: Value) => {
    if (typeof part === 'string') return `"${part}`;
    if (isMapping(part)) return { entries: [...part].toSorted(([a], [b]) => (a < b ? -1 : 1)) };
    return typeof part === 'number' ? String(part) : part;
  });

function newNameOf({ kind, value, anchor }: Node, renames: Renames['items'], isWanted: (name: string) => boolean) {
  if (kind !== 'scalar' || anchor || typeof value !== 'string') return undefined;
  const name = renames.get(value);
  return name !== undefined && isWanted(name) && !isWanted(value) ? name : undefined;
}

/**
 * Turns a document's text into one with the wanted data. It goes through the nodes in the order of the text,
 * so it knows what became of an anchor by the time it meets an alias.
 */
export class Editor {
  private readonly source: Splicer;
  private readonly render: Renderer;
  private readonly root: Node;
  /** The new value of each anchored node that changes; `undefined` when the anchor is gone. */
  private readonly changedAnchors = new Map<Node, Value | undefined>();

  constructor(
    { text, syntax }: ConfigDocument,
    private readonly dropDuplicates: readonly Path[],
    private readonly renames: Renames,
  ) {
    this.root = syntax.root;
    this.source = new Splicer(text, syntax.comments);
    this.render = new Renderer(this.source, this.root);
  }

  textWith(data: Mapping): string {
    const { root } = this;
    if (root.kind === 'map' && root.entries.length > 0) this.updateMap(root, data, [], [root]);
    else {
      const fields = [...data].map(([name, value]) => this.render.field(name, value, []));
      fillEmptyFile(this.source, root, this.render.linesOfAll(fields, 0));
    }
    return this.source.result();
  }

  private update(slot: Slot): void {
    const { node, value, path, parent } = slot;
    if (node.kind === 'alias') return this.updateAlias(node, slot);
    const isSame = sameValue(node.value, value);
    if (isSame && (node.kind === 'scalar' || (this.changedAnchors.size === 0 && !this.dropsBelow(path)))) return;

    // Whether the collection can be edited in place. A block cannot become empty, and an empty `[]` or `{}` is written
    // anew, since it does not show that the user prefers brackets.
    const keepsForm = (size: number) =>
      isBlock(node) ? size > 0 : isSame || parent.flow || /[^[\]{} ]/.test(this.source.slice(node));
    if (node.kind === 'map' && isMapping(value) && keepsForm(value.size))
      this.updateMap(node, value, path, slot.origins);
    else if (node.kind === 'list' && isList(value) && keepsForm(value.length)) this.updateList(node, value, path);
    else return this.replace(slot);
    if (node.anchor && !isSame) this.changedAnchors.set(node, value);
  }

  private updateAlias(node: AliasNode, slot: Slot): void {
    const { value, path, origins } = slot;
    const shared = this.valueNow(node.target);
    if (sameValue(shared, value)) return;
    if (isOnlyToolSettings(path, value)) return this.replace(slot);

    // The alias stands for more than tool settings, and those may be secrets that must not be copied. So the alias
    // becomes a merge key, with only the changed tool settings beside it.
    if (!isMapping(shared) || !isMapping(value) || [...shared.keys()].some((name) => !value.has(name)))
      throw new Fault('yaml.sharedValue', node.start);
    const own = [...value].filter(([name, child]) => !sameValue(shared.get(name), child));
    if (!isOnlyToolSettings(path, new Map(own))) throw new Fault('yaml.sharedValue', node.start);
    const fields = own.map(([name, child]) => this.render.inlineField(this.render.field(name, child, origins)));
    this.source.replace(node.start, node.end, `{<<: ${this.source.slice(node)}, ${fields.join(', ')}}`);
  }

  private updateList(list: ListNode, wanted: readonly Value[], path: Path): void {
    const renamed = list.items.map((node) => newNameOf(node, this.renames.items, (name) => wanted.includes(name)));
    const kept = align(
      list.value.map((value, at) => fingerprint(renamed[at] ?? value)),
      wanted.map(fingerprint),
    );
    const keptIndexes = new Set(kept);
    const itemPath = isToolSetting(path) ? path : INSIDE_LIST;
    list.items.forEach((node, at) => {
      const newName = renamed[at];
      if (!keptIndexes.has(at)) this.forget(node);
      else if (newName !== undefined) this.rename(node, newName);
      else this.update({ ...asItIs(node), node, path: itemPath, parent: list });
    });

    // New items are quoted like an old item that needs no quotes, since that one shows what the user prefers.
    const model = list.items.find(({ value }) => typeof value === 'string' && stringText(value) === value);
    const like = model && this.source.slice(model);
    const gaps = gapsOf(list.items.length, wanted, kept).map((gap) => {
      return { ...gap, added: gap.added.map((value) => this.render.inline({ value, origins: [] }, like)) };
    });
    (list.flow ? editFlow : editBlockList)(this.source, list, gaps);
  }

  private updateMap(map: MapNode, wanted: Mapping, path: Path, origins: readonly Node[]): void {
    const removed = new Set<Entry>();
    const written = new Set<string>();
    const renames = this.renames.keysAt(path);
    for (const entry of map.entries) {
      const { key: keyNode, node } = entry;
      if (entry.name === undefined) continue;
      const counts = map.winners.get(entry.name) === entry;
      const newName = renames && counts ? newNameOf(keyNode, renames, (name) => wanted.has(name)) : undefined;
      if (newName !== undefined) this.rename(keyNode, newName);
      const name = newName ?? entry.name;
      written.add(name);
      const [value, entryPath] = [wanted.get(name), [...path, name]];
      if (value === undefined || (!counts && this.drops(entryPath))) {
        removed.add(entry);
        this.forget(node);
      } else {
        // An earlier copy of a repeated key keeps its value. It is still visited, in case it uses an anchor that
        // changes.
        const field = counts ? this.render.field(name, value, origins) : asItIs(node);
        this.update({ ...field, node, keyNode, path: entryPath, parent: map });
      }
    }

    const merges = map.entries.filter(({ name }) => name === undefined);
    let inherited = this.inheritedThrough(merges);
    if (!inherited || [...inherited.keys()].some((name) => !wanted.has(name))) {
      for (const merge of merges) removed.add(merge);
      inherited = EMPTY;
    }
    const missing = [...wanted].filter(([name, value]) => !written.has(name) && !sameValue(inherited.get(name), value));
    const copied = new Map(missing.filter(([name]) => map.winners.has(name)));
    if (merges[0] && copied.size > 0 && !isOnlyToolSettings(path, copied))
      throw new Fault('yaml.mergedKey', merges[0].key.start);

    const added = missing.map(([name, value]) => this.render.field(name, value, origins));
    this.editEntries(map, removed, added);
  }

  private rename(node: Node, name: string): void {
    this.source.replace(node.start, node.end, stringText(name, this.source.slice(node)));
  }

  private editEntries(map: MapNode, removed: ReadonlySet<Entry>, added: readonly Field[]): void {
    const { source, render } = this;
    if (!map.flow) {
      const indent = source.indentAt(map.start);
      const lines = render.linesOfAll(added, indent, map);
      return editBlockMap(source, map, removed, lines);
    }
    const kept = map.entries.flatMap((entry, at) => (removed.has(entry) ? [] : [at]));
    const texts = [...kept.map(() => ''), ...added.map((field) => render.inlineField(field))];
    editFlow(source, map, gapsOf(map.entries.length, texts, [...kept, ...added.map(() => undefined)]));
  }

  private replace(slot: Slot): void {
    const { source, render } = this;
    const { node, parent, keyNode } = slot;
    this.forget(node);
    if (!keyNode) return source.replace(node.start, node.end, render.inline(slot));
    if (parent.flow) return replaceInFlow(source, { start: keyNode.end, end: node.end }, `: ${render.inline(slot)}`);
    const siblings = parent.kind === 'map' ? parent : undefined;
    const { rest, below } = render.block(slot, source.entryColumn(keyNode.start), siblings);
    replaceInBlock(source, source.nextToken(keyNode.end) + 1, node, rest, below);
  }

  /**
   * The keys that a mapping's merge keys will bring in after the edit, or `undefined` if one of their anchors is gone.
   */
  private inheritedThrough(merges: readonly Entry[]): Mapping | undefined {
    const maps = merges.flatMap((merge) => mergedMaps(merge).toReversed()).map((map) => this.valueNow(map));
    return maps.includes(undefined) ? undefined : new Map(maps.flatMap((map) => [...mappingAt(map, [])]));
  }

  private valueNow(node: Node): Value | undefined {
    return this.changedAnchors.has(node) ? this.changedAnchors.get(node) : node.value;
  }

  private forget(node: Node): void {
    if (node.anchor) this.changedAnchors.set(node, undefined);
    for (const child of childrenOf(node)) this.forget(child);
  }

  private drops(path: Path): boolean {
    return this.dropDuplicates.some((dropped) => sameValue(dropped, path));
  }

  private dropsBelow(path: Path): boolean {
    return this.dropDuplicates.some((dropped) => sameValue(dropped.slice(0, path.length), path));
  }
}

const isOnlyToolSettings = (path: Path, value: Value): boolean =>
  changedPaths(undefined, value, path).every(isToolSetting);
