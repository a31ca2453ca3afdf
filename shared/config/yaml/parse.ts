import { utf8ToBytes } from '@noble/hashes/utils';
import { say, type MessageId } from '../../messages';
import { isMapping, isTruthy, mappingAt, type Path } from '../data';
import type { Dialect } from '../dialect';
import type { ConfigDocument, Parsed } from '../document';
import { MAX_CONFIG_BYTES } from '../maximums';
import { PATHS } from '../paths';
import { compose } from './compose';
import { findDuplicates } from './duplicates';
import { spellOutLists } from './exact';
import { Fault } from './fault';
import { entryAt, lineFinder, OLD_LINE_BREAK, resolved, type Entry, type Syntax } from './syntax';
import { TreeBuilder } from './tree';

const UNPRINTABLE = /[^\t\n\r -~\x85\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
/** An invisible character where YAML needs a space, as left by pasting from a web page or by joining two files. */
const FALSE_SPACE = /(?<=\n)\ufeff|^ *(?:-|[\w.-]+:)?[\xa0\u2000-\u200b\u3000]/m;
const OUR_LIMITS: readonly MessageId[] = ['yaml.tooDeep', 'yaml.tooManyAliases'];

/** Reads a config.yaml as Hermes does. */
export function parseConfig(text: string, dialect: Dialect = 'pyyaml'): Parsed {
  if (utf8ToBytes(text).length > MAX_CONFIG_BYTES) {
    const message = say('yaml.tooLarge', { mebibytes: MAX_CONFIG_BYTES / 2 ** 20 });
    return { kind: 'problem', problem: { message }, hermesReads: true };
  }
  // Each unusual line break is one character and becomes one, so an offset means the same in both texts.
  const regular = text.replace(OLD_LINE_BREAK, '\n');
  const lineAt = lineFinder(regular);
  try {
    return { kind: 'parsed', document: read(text, regular, dialect, lineAt) };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const hermesReads = OUR_LIMITS.includes(error.id);
    const fault = hermesReads ? error : (invisibleCause(regular, error, lineAt) ?? error);
    return { kind: 'problem', problem: fault.toProblem(lineAt), hermesReads };
  }
}

/**
 * Blames an error on an invisible character or a tab, if one is within a line of it. Such lines look right to the user,
 * so the library's message about them would not help.
 */
function invisibleCause(text: string, { id, offset }: Fault, lineAt: Syntax['lineAt']): Fault | undefined {
  const near = (pattern: RegExp, cause: MessageId) => {
    const at = text.search(pattern);
    return at >= 0 && Math.abs(lineAt(at) - lineAt(offset)) <= 1 ? new Fault(cause, at) : undefined;
  };
  return near(FALSE_SPACE, 'yaml.falseSpace') ?? (id === 'yaml.indentation' ? near(/^ *\t/m, 'yaml.tab') : undefined);
}

function read(text: string, regular: string, dialect: Dialect, lineAt: Syntax['lineAt']): ConfigDocument {
  const unprintable = text.search(UNPRINTABLE);
  if (unprintable >= 0) throw new Fault('yaml.control', unprintable);

  // The library miscounts the indentation after a byte order mark, so marks are replaced. One at the start of a later
  // line counts as a space, as it does for Hermes.
  const unmarked = regular.replace(/^\ufeff/, '\n').replaceAll('\n\ufeff', '\n ');
  const { root: written, comments, irregularity } = compose(unmarked);
  const root = new TreeBuilder(regular, dialect, lineAt).build(written, text.length);
  // Hermes reads any value that Python finds false, such as `null` or `[]`, as an empty config.
  if (!isMapping(root.value) && isTruthy(root.value)) throw new Fault('yaml.notMapping', root.start);
  for (const ids of [PATHS.owners, PATHS.people]) spellOutLists(text, root, ids);

  const syntax = { dialect, root, comments, lineAt };
  const obstacle = regular === text ? irregularity : new Fault('yaml.lineBreak', text.search(OLD_LINE_BREAK));
  return {
    text,
    data: mappingAt(root.value, []),
    syntax,
    duplicates: findDuplicates(syntax),
    ...(obstacle && { uneditable: obstacle.toProblem(lineAt) }),
    lineOf: (path, index) => lineOf(syntax, path, index),
  };
}

function lineOf({ root, lineAt }: Syntax, path: Path, index: number | undefined): number | undefined {
  let entry: Entry | undefined;
  for (const key of path) {
    entry = entryAt(entry?.node ?? root, key);
    if (!entry) return undefined;
  }
  if (!entry) return undefined;
  const list = resolved(entry.node);
  const item = index !== undefined && list.kind === 'list' ? list.items[index] : undefined;
  return lineAt((item ?? entry.key).start);
}
