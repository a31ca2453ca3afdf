import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';
import { expect, test } from 'vitest';
import { en } from './en';

const root = fileURLToPath(new URL('../../', import.meta.url));

const sourcesIn = (folder, kind) =>
  readdirSync(root + folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)
    .filter((path) => kind.test(path) && !/\.test\.|\/(?:testing|tests|en|pt-BR)\//u.test(path))
    .map((path) => ({ path, text: readFileSync(root + path, 'utf8') }));

const visit = ({ path, text }, visitor) => new Visitor(visitor).visit(parseSync(path, text).program);

/** The strings and keys in the code, and a pattern for each template that could make an id. */
function namesInCode() {
  const words = new Set();
  const patterns = [];
  for (const source of ['shared', 'electron', 'renderer'].flatMap((folder) => sourcesIn(folder, /\.tsx?$/u))) {
    visit(source, {
      Literal: ({ value }) => words.add(String(value)),
      Property: ({ key }) => words.add(key.name),
      TemplateLiteral({ quasis }) {
        const parts = quasis.map(({ value }) => value.raw);
        if (/^\w+\.[\w.-]*$/u.test(parts.join('')))
          patterns.push(new RegExp(`^${parts.join('(.+)').replaceAll(/\.(?!\+)/gu, '\\.')}$`, 'u'));
      },
    });
  }
  return { words, patterns };
}

/** What a page would show without asking the catalog. */
function literalTexts(source) {
  const texts = [];
  function collect(node) {
    if (node.type === 'JSXText' || node.type === 'Literal') texts.push(String(node.value ?? '').trim());
    if (node.type === 'TemplateLiteral') texts.push(...node.quasis.map(({ value }) => value.raw));
    if (node.type === 'JSXExpressionContainer') collect(node.expression);
    if (node.type === 'ConditionalExpression') [node.consequent, node.alternate].forEach(collect);
    if (node.type === 'LogicalExpression') collect(node.right);
  }
  visit(source, {
    // Code is the same in every language.
    JSXElement: ({ openingElement, children }) => openingElement.name.name === 'code' || children.forEach(collect),
    JSXFragment: ({ children }) => children.forEach(collect),
    JSXAttribute: ({ name, value }) =>
      /^(?:alt|title|label|hint|intro|placeholder|aria-(?:label|description))$/u.test(name.name) && collect(value),
  });
  return texts.filter((text) => /\p{L}/u.test(text) && !Object.hasOwn(en, text));
}

test('the code names every message, whole or by a template and the words that fill it', () => {
  const { words, patterns } = namesInCode();
  const isMadeBy = (id, pattern) =>
    pattern
      .exec(id)
      ?.slice(1)
      .every((word) => words.has(word));
  // These are looked up by whatever names a Hermes reports.
  const ids = Object.keys(en).filter((id) => !/^(?:tool|toolset|column)\./u.test(id));
  const unused = ids.filter((id) => !words.has(id) && !patterns.some((pattern) => isMadeBy(id, pattern)));
  expect(unused).toEqual([]);
});

test('no text on screen bypasses the catalog', () => {
  const sample = '<p title="a" id="b">c {x ? "d" : t("e")} · <code>f</code></p>';
  expect(literalTexts({ path: 'sample.tsx', text: sample })).toEqual(['c', 'd', 'a']);

  const strays = sourcesIn('renderer', /\.tsx$/u).flatMap((source) =>
    literalTexts(source).map((text) => `${source.path}: ${text}`),
  );
  expect(strays).toEqual([]);
});
