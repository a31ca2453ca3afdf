import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { en } from './en';
import { say } from './index';
import { plainText } from './plain';
import { ptBR } from './pt-BR';

const within = (elements) =>
  elements.flatMap((element) => [
    element,
    ...within(element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value)),
  ]);
const elementsOf = (text, language) => within(new IntlMessageFormat(text, language).getAst());
const isLiteral = ({ type }) => type === 0;
const isPlural = (element) => 'pluralType' in element;

/** The arguments, select keys and tags. Plural forms are each language's own matter. */
function outline(text, language) {
  const parts = elementsOf(text, language).flatMap((element) => {
    if (isLiteral(element) || element.value === undefined) return [];
    if (element.children) return `<${element.value}>${element.children.map(({ value }) => value).join('')}`;
    return element.options && !isPlural(element)
      ? Object.keys(element.options).map((key) => `${element.value}=${key}`)
      : element.value;
  });
  return new Set(parts);
}

const portuguese = (id, values) => plainText(say(id, values), ptBR, 'pt-BR');

test('both languages have the same messages', () => {
  expect(Object.keys(ptBR).toSorted()).toEqual(Object.keys(en).toSorted());
});

test('a translation has the arguments, select keys and marked names of its original', () => {
  const outlines = (catalog, language) =>
    Object.fromEntries(Object.entries(catalog).map(([id, text]) => [id, outline(text, language)]));
  expect(outlines(ptBR, 'pt-BR')).toEqual({
    ...outlines(en, 'en'),
    'yaml.notMapping': new Set(['<code>chave: valor', 'line']),
  });
});

test('no sentence is left in English', () => {
  const isSentence = (text) => elementsOf(text, 'en').some((part) => isLiteral(part) && /\w \w+ \w/u.test(part.value));
  expect(Object.keys(en).filter((id) => ptBR[id] === en[id] && isSentence(en[id]))).toEqual([]);
});

test('the Portuguese singular is =1, since "one" would take in zero', () => {
  const hasOne = (text) => elementsOf(text, 'pt-BR').some((part) => isPlural(part) && 'one' in part.options);
  expect(Object.keys(ptBR).filter((id) => hasOne(ptBR[id]))).toEqual([]);
});

test('plurals, numbers, lists and dates follow the language', () => {
  expect([0, 1, 2000].map((count) => portuguese('ui.findings.error', { count }))).toEqual([
    '0 erros',
    '1 erro',
    '2.000 erros',
  ]);
  expect(portuguese('ui.why.tokens', { tokens: 1500 })).toMatch(/^Cerca de 1,5\smil tokens/u);
  expect(portuguese('text', { text: ['CLI', 'TUI', say('ui.more', { count: 3 })] })).toBe('CLI, TUI e mais 3');
  expect(portuguese('history.when', { time: new Date(2026, 1, 3, 16, 5).getTime() })).toBe(
    '3 de fev. de 2026, 16:05:00',
  );
});

test('no value is called `code`, which the tag of that name would replace', () => {
  expect(Object.entries(en).filter(([, text]) => /\{code[,}]/u.test(text))).toEqual([]);
});
