import { expect, test } from 'vitest';
import { toolsetMentionsIn, toolsetsOf } from './toolset-names';

const read = (...files: string[]) => toolsetsOf(files.map(toolsetMentionsIn));

test.each([
  'add(toolset="acme")',
  "add(\n  name=n,\n  toolset='acme'  # ours\n)",
  'add(**{"toolset": "acme", "name": n})',
  'ctx.register_tool(name_of(a, b), "acme", schema)',
  'ctx.register_tool(n, toolset="acme")',
  'TOOLSET: str = "acme"\r\nif ready:\r\n  add(toolset=TOOLSET)',
  'def register(ctx):\n  group = "acme"\n  ctx.register_tool(n, group)',
  '# add(toolset="old")\n"""Call add(toolset="other")."""\nadd(toolset="acme")',
])('a whole literal names a toolset: %j', (code) => {
  expect(read(code)).toEqual({ toolsets: ['acme'] });
});

test.each([
  'add(toolset="acme_" + TEAM)',
  'add(\n  toolset="acme_"  # and the team\n  + TEAM,\n)',
  'add(toolset="acme_" "red")',
  'add(toolset=f"acme_{TEAM}")',
  'add(toolset="acme".upper())',
  'add(toolset="acme_red"[:4])',
  'add(toolset="acme" if ours else other)',
  'add(**{"toolset": "acme_" + TEAM})',
  'ctx.register_tool(n, "acme_" + TEAM, schema)',
  'TOOLSET = "acme_" \\\n  + TEAM\nadd(toolset=TOOLSET)',
  'TOOLSET = "acme_"\nTOOLSET += TEAM\nadd(toolset=TOOLSET)',
  'TOOLSET_PREFIX = "acme_"\nadd(toolset=TOOLSET_PREFIX + TEAM)',
  'for toolset in teams():\n  add(toolset=toolset)',
])('a computed name is no toolset: %j', (code) => {
  expect(read(code)).toEqual({ toolsets: [], hasComputedToolset: true });
});

test('a constant may be in another file, and a computed name is told beside a whole one', () => {
  expect(read('NAME = "acme"', 'add(toolset=NAME)\nadd(toolset=NAME + TEAM)')).toEqual({
    toolsets: ['acme'],
    hasComputedToolset: true,
  });
});
