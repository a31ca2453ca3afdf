// The linter's rule for the table of layers in .oxlintrc.json.
import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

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

/** @param {{ filename: string, options: [Record<string, string[]>], report: (problem: object) => void }} context */
function create({ filename, options: [table], report }) {
  function check(/** @type {{ source?: { value?: string } }} */ { source: node }) {
    const message = node?.value?.startsWith('.') && breach(table, filename, resolve(dirname(filename), node.value));
    if (message) report({ node, message });
  }
  const kinds = [
    'ImportDeclaration',
    'ImportExpression',
    'ExportNamedDeclaration',
    'ExportAllDeclaration',
    'TSImportType',
  ];
  return Object.fromEntries(kinds.map((kind) => [kind, check]));
}

export default { meta: { name: 'toolboard' }, rules: { layers: { meta: { schema: false }, create } } };
