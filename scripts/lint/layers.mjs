// The linter's rules for the tables of layers and of bans in .oxlintrc.json.
import { dirname, relative, resolve, sep } from 'node:path';
import { ROOT } from '../setup/task.mjs';

/**
 * The folder or file directly in `parent` that a path belongs to.
 * @param {string} parent
 * @param {string} path
 */
const partOf = (parent, path) =>
  relative(resolve(ROOT, parent), path)
    .split(sep)[0]
    ?.replace(/(?<=\w)\..+/u, '') ?? '';

/**
 * Why one file may not import another.
 * @param {Record<string, string[]>} table
 * @param {string} importer
 * @param {string} imported
 */
export function breach(table, importer, imported) {
  for (const [parent, lines] of Object.entries(table)) {
    const [from, to] = [partOf(parent, importer), partOf(parent, imported)];
    if (from === to || from === '..' || to === '..') continue;
    const lineOf = (/** @type {string} */ part) => lines.findIndex((line) => line.split(' ').includes(part));
    const stray = [from, to].find((part) => lineOf(part) < 0);
    if (stray !== undefined) return `Give ${parent}/${stray} a line in the table of layers.`;
    if (lineOf(to) >= lineOf(from)) return `${parent}/${from} may import only from the lines above it, and not ${to}.`;
  }
  return undefined;
}

/** @typedef {{ in: string, ban: string, typesPass?: boolean, why: string }} Ban */

/**
 * Why a file may not import a package or a file. A ban can use the named groups of its `in`.
 * @param {Ban[]} bans
 * @param {string} importer
 * @param {string} specifier
 * @param {boolean} isType
 */
export function banned(bans, importer, specifier, isType) {
  const fromRoot = (/** @type {string} */ path) => relative(ROOT, path).replaceAll(sep, '/');
  const imported = specifier.startsWith('.') ? fromRoot(resolve(dirname(importer), specifier)) : specifier;
  return bans.find(({ in: place, ban, typesPass }) => {
    const found = new RegExp(place, 'u').exec(fromRoot(importer));
    if (!found || (isType && typesPass)) return false;
    const pattern = ban.replace(/\$<(\w+)>/gu, (_, group) => found.groups?.[group] ?? '');
    return new RegExp(pattern, 'u').test(imported);
  })?.why;
}

const IMPORTS = [
  'ImportDeclaration',
  'ImportExpression',
  'ExportNamedDeclaration',
  'ExportAllDeclaration',
  'TSImportType',
];

/**
 * @template Table
 * @param {(table: Table, importer: string, specifier: string, isType: boolean) => string | undefined} faultOf
 */
const rule = (faultOf) => ({
  meta: { schema: false },
  /** @param {{ filename: string, options: [Table], report: (problem: object) => void }} context */
  create({ filename, options: [table], report }) {
    function check(/** @type {{ source?: { value?: string }, importKind?: string }} */ { source: node, importKind }) {
      const message = node?.value && faultOf(table, filename, node.value, importKind === 'type');
      if (message) report({ node, message });
    }
    return Object.fromEntries(IMPORTS.map((kind) => [kind, check]));
  },
});

const layers = rule((/** @type {Record<string, string[]>} */ table, importer, specifier) =>
  specifier.startsWith('.') ? breach(table, importer, resolve(dirname(importer), specifier)) : undefined,
);

export default { meta: { name: 'toolboard' }, rules: { layers, bans: rule(banned) } };
