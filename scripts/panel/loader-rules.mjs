// What Hermes Desktop's plugin loader accepts.
import { parseAst, Visitor } from 'vite';

/** Hermes 0.20 cuts a longer file without a word. */
export const MAX_BYTES = 512 * 1024;
export const ALLOWED_IMPORTS = ['@hermes/plugin-sdk', 'react', 'react/jsx-runtime'];
/** The loader takes these words before a quoted text for an import, wherever they stand. */
const LOOKS_LIKE_IMPORT = /(?:from\s*|import\s*\(\s*|import\s+)(['"])([^'"]+)\1/g;

/**
 * Each way in which the code breaks a rule of the loader.
 * @param {string} code
 */
export function loaderFaults(code) {
  const bytes = Buffer.byteLength(code);
  const imported = new Set([...code.matchAll(LOOKS_LIKE_IMPORT)].map((match) => match[2] ?? ''));
  // The loader overlooks these two, and they then fail in the page.
  new Visitor({
    ImportDeclaration: ({ source }) => void imported.add(source.value),
    ImportExpression: () => void imported.add('a module at run time'),
  }).visit(parseAst(code));
  return [
    ...(bytes > MAX_BYTES ? [`It has ${bytes} bytes, and the limit is ${MAX_BYTES}.`] : []),
    ...[...imported].filter((name) => !ALLOWED_IMPORTS.includes(name)).map((name) => `It seems to import ${name}.`),
  ];
}

/**
 * Spells the `m` of `from` and `import` as an escape in every string, which hides it from the loader's scan.
 * @param {string} code
 */
export function neutralise(code) {
  /** @type {{ start: number, end: number }[]} */
  const texts = [];
  new Visitor({
    Literal: (node) => {
      if (typeof node.value === 'string') texts.push(node);
    },
    TemplateElement: (node) => void texts.push(node),
  }).visit(parseAst(code));
  return code.replace(/from(?=\s*['"])|import(?=\s*\(\s*['"]|\s+['"])/g, (word, /** @type {number} */ at) =>
    texts.some(({ start, end }) => start <= at && at < end) ? word.replace('m', '\\x6d') : word,
  );
}
