import { expect, test } from 'vitest';
import { documentOf } from '../testing/cases';
import { countNames } from './name-count';

test.each([
  ['platform_toolsets: {cli: [a, b, a], cron: [b]}', 4],
  ['known_builtin_toolsets: {cli: [a]}\nknown_plugin_toolsets: {cli: [b]}', 3],
  ["toolsets: [a]\nagent: {disabled_toolsets: \"['a', 'b']\"}", 2],
  ['plugins: {entries: {toolboard: {settings: {disabled_tools: {all: [a]}, disabled_toolsets: {all: [b]}}}}}', 3],
  ['custom_toolsets: {a: [c], b: [c]}', 4],
  ['mcp_servers: {a: {tools: {include: [one, two], exclude: "get_*"}}}', 8],
  ['model: {names: [a, b]}', 0],
])('%j has %i names', (text, count) => expect(countNames(documentOf(text).data)).toBe(count));
