import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { loaderFaults, MAX_BYTES, neutralise } from './loader-rules.mjs';

test('the allowed imports pass, untouched', () => {
  const code = 'import*as a from"@hermes/plugin-sdk";import{b}from "react";import{c}from\'react/jsx-runtime\';';
  expect(neutralise(code)).toBe(code);
  expect(loaderFaults(code)).toEqual([]);
});

test.for([
  ['a package that the host lacks', 'import a from"react-dom"'],
  ['a sibling file', 'import "./chunk.js"'],
  ['a sibling file, minified', 'import"./chunk.js"'],
  ['a computed import', 'import(`${name}`)'],
  ['an import in a comment', '// from "cli"'],
  ['an import in a regular expression', '/from "cli"/'],
  ['one byte too many', `//${'é'.repeat(MAX_BYTES / 2 - 1)}.`],
] as const)('%s is a fault', ([, code]) => {
  expect(loaderFaults(neutralise(code))).toHaveLength(1);
});

test.for([
  '["é 🙂 Copy from ","x"]',
  `'Inherited from "cli"'`,
  '`${1} import("a") or import "b"`',
  '[{"from":1},"from","a"]',
])('the text %s is hidden from the scan, and means the same', (code) => {
  expect(loaderFaults(code)).not.toEqual([]);
  expect(loaderFaults(neutralise(code))).toEqual([]);
  expect(JSON.stringify(runInNewContext(neutralise(code)))).toBe(JSON.stringify(runInNewContext(code)));
});
