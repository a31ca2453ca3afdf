import { isList, isMapping, type Mapping, type Value } from '../../data';
import type { Dice } from './dice';

const SECTIONS = ['platform_toolsets', 'custom_toolsets', 'known_builtin_toolsets', 'known_plugin_toolsets'];
const KEYS = ['cli', 'cron', 'telegram', 'slack', 'tools', 'y', 'on', '12306', '"a: b"', "'ключ'", '__proto__', '1.50'];
const SCALARS = [
  ...'web file terminal mcp-x a:b a#b no Off y n ~ null 010 09 0x1F 1_000 1:30 1e3 1.5e+3 .5 -.inf e5 .'.split(' '),
  '2024-02-29',
  'two words',
  '日本語',
  '"*"',
  "'it''s'",
  '"a # b"',
  '"\\t\\u00e9"',
  "''",
  '!!str 12',
];
const NAMES = [
  ...'web file terminal browser memory * y N on null 12306 1e3 e5 << = - # [x] __proto__ $(x) é'.split(' '),
  'a: b',
  'a, b',
  ' a',
  '',
  'it\'s "x"',
  'a\nb',
  '\x1b[31m',
  '\x85\u2028\ufeff',
  '\\',
  '😀',
];

/** Writes a valid config in a random mixture of the styles that people use. */
export class DocumentWriter {
  private readonly anchors: { name: string; isMap: boolean }[] = [];
  private readonly step: number;
  private count = 0;

  constructor(private readonly dice: Dice) {
    this.step = dice.pick([1, 2, 2, 4]);
  }

  write(): string {
    const { dice } = this;
    const opening = dice.pick(['', '', '', '---\n', '# top\n\n', '%YAML 1.1\n--- # top\n']);
    const text = opening + this.blockMap(dice.oneIn(20) ? 2 : 0, 0) + dice.pick(['', '', '', '...\n', '\n# end\n']);
    const ended = dice.oneIn(5) ? text.slice(0, -1) : text;
    return (dice.oneIn(8) ? '\ufeff' : '') + (dice.oneIn(5) ? ended.replaceAll('\n', '\r\n') : ended);
  }

  private lineEnd(): string {
    const { dice } = this;
    const trailing = dice.oneIn(5) ? `  # note ${this.count++}, [с]` : dice.oneIn(15) ? ' ' : '';
    const own = dice.oneIn(8) ? `${' '.repeat(dice.below(7))}# line ${this.count++}\n` : dice.oneIn(12) ? '\n' : '';
    return `${trailing}\n${own}`;
  }

  private blockMap(indent: number, depth: number): string {
    const entries = this.dice.several(depth === 0 ? 3 : 4, () => {
      const merge = depth > 0 && this.merge();
      if (merge) return merge + this.lineEnd();
      const key = this.dice.pick(depth === 0 ? SECTIONS : KEYS);
      const written = this.dice.oneIn(25) ? this.dice.pick([`${key} `, `? ${key}\n${' '.repeat(indent)}`]) : key;
      const value = this.blockValue(indent, depth + 1);
      return `${written}:${written.startsWith('?') ? value.replace(/^\t/, ' ') : value}`;
    });
    return entries.map((entry) => ' '.repeat(indent) + entry).join('');
  }

  private merge(): string | undefined {
    const maps = this.anchors.filter(({ isMap }) => isMap).map(({ name }) => `*${name}`);
    if (maps.length === 0 || !this.dice.oneIn(4)) return undefined;
    return `<<: ${this.dice.oneIn(3) ? `[${this.dice.pick(maps)}, ${this.dice.pick(maps)}]` : this.dice.pick(maps)}`;
  }

  private anchored(isMap: boolean, write: (anchor: string) => string): string {
    if (!this.dice.oneIn(5)) return write('');
    const name = `a${this.count++}`;
    const text = write(`&${name} `);
    this.anchors.push({ name, isMap });
    return text;
  }

  private blockValue(indent: number, depth: number): string {
    const { dice } = this;
    const deeper = ' '.repeat(indent + this.step);
    const roll = dice.below(20);
    if (roll < (depth === 1 ? 14 : depth < 4 ? 3 : 0))
      return this.anchored(
        true,
        (anchor) => ` ${anchor}`.trimEnd() + this.lineEnd() + this.blockMap(indent + this.step, depth),
      );
    if (dice.oneIn(3))
      return this.anchored(false, (anchor) => ` ${anchor}`.trimEnd() + this.lineEnd() + this.blockList(indent));
    if (dice.oneIn(10)) return this.lineEnd();
    if (dice.oneIn(15))
      return ` ${dice.pick(['|', '>-', '|+', '| # header'])}\n${deeper}text # kept\n\n${deeper}more\n`;
    if (dice.oneIn(20)) return ` ${dice.pick([`"one\n${deeper}two"`, `one\n${deeper}two`])}${this.lineEnd()}`;
    const before = dice.oneIn(15) ? this.lineEnd() + deeper : dice.pick([' ', ' ', ' ', '   ', '\t']);
    return before + this.inline(indent, depth) + this.lineEnd();
  }

  private blockList(indent: number): string {
    const { dice } = this;
    const dash = ' '.repeat(dice.oneIn(3) ? indent : indent + this.step) + dice.pick(['- ', '- ', '-   ']);
    const item = () => (dice.oneIn(15) ? `name: x\n${' '.repeat(dash.length)}url: z` : this.inline(dash.length, 4));
    return dice.several(4, () => dash + item() + this.lineEnd()).join('');
  }

  private inline(indent: number, depth: number): string {
    const { dice } = this;
    if (this.anchors.length > 0 && dice.oneIn(5)) return `*${dice.pick(this.anchors).name}`;
    if (depth > 3 || dice.oneIn(5))
      return dice.oneIn(5) ? this.anchored(false, (anchor) => anchor + dice.pick(SCALARS)) : dice.pick(SCALARS);
    const isMap = depth < 3 && dice.oneIn(3);
    const element = () =>
      isMap
        ? (this.merge() ?? `${dice.pick(KEYS)}: ${dice.oneIn(12) ? '' : this.inline(indent, depth + 1)}`)
        : this.inline(indent, 4);
    const [open, close] = isMap ? '{}' : '[]';
    return this.anchored(isMap, (anchor) => anchor + open + this.flowInside(indent, element) + close);
  }

  private flowInside(indent: number, element: () => string): string {
    const { dice } = this;
    const wrap = () => this.lineEnd() + ' '.repeat(indent + this.step);
    const style = dice.pick(['tight', 'tight', 'padded', 'tall', 'wrapped']);
    const edge = () => (style === 'tall' ? wrap() : style === 'padded' ? ' ' : '');
    if (dice.oneIn(8)) return edge();
    const separator = () => (style === 'tall' || (style === 'wrapped' && dice.oneIn(2)) ? `,${wrap()}` : ', ');
    return (
      edge() +
      dice.several(5, (at) => (at > 0 ? separator() : '') + element()).join('') +
      (dice.oneIn(5) ? ',' : '') +
      edge()
    );
  }
}

/** One slip of the hand: a character lost, or one typed where it does not belong. */
export function withTypo(dice: Dice, text: string): string {
  const at = dice.below(text.length);
  if (dice.oneIn(3)) return text.slice(0, at) + text.slice(at + 1);
  return text.slice(0, at) + dice.pick(' \t\n:-#,[]{}"\'*&!|>?%@`=\\'.split('')) + text.slice(at);
}

function newValue(dice: Dice): Value {
  if (dice.oneIn(6)) return new Map(dice.several(2, () => [dice.pick(NAMES), newValue(dice)]));
  if (dice.oneIn(4)) return dice.pick([null, true, false, 7, 1e21, 'web', [], new Map()]);
  return dice.several(dice.oneIn(5) ? 25 : 3, () => dice.pick(NAMES));
}

function changed(dice: Dice, value: Value): Value {
  if (dice.oneIn(8)) return newValue(dice);
  if (isMapping(value)) return withChanges(dice, value, NAMES);
  if (!isList(value)) return newValue(dice);
  const items = value.filter(() => !dice.oneIn(3));
  for (let more = dice.below(3); more > 0; more--) items.splice(dice.below(items.length + 1), 0, dice.pick(NAMES));
  return items;
}

/** Adds, removes and changes a few values, at any depth. */
export function withChanges(dice: Dice, data: Mapping, newKeys = SECTIONS): Mapping {
  const result = new Map(data);
  dice.several(2, () => {
    const key = result.size === 0 || dice.oneIn(5) ? dice.pick(newKeys) : dice.pick([...result.keys()]);
    if (dice.oneIn(6)) result.delete(key);
    else result.set(key, changed(dice, result.get(key) ?? null));
  });
  return result;
}
