import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksPyYaml, NO_PYYAML, readWithPyYaml } from '../../../shared/config/yaml/testing/pyyaml';
import { tempFolder } from '../testing/folders';
import { fillHome } from './scratch-home';

test.skipIf(lacksPyYaml)(`Hermes reads every name of the question as it is (${NO_PYYAML})`, () => {
  const names = ['a\u2028b', 'a\u2029b', 'a\x85b', 'a\x7fb', 'a\uffffb', 'a\x1bb', 'a\ufeffb', '笔记 🙂', 'a: b'];
  const scratch = tempFolder();
  fillHome(scratch, { config: { mcp_servers: Object.fromEntries(names.map((name) => [name, name])) } }, undefined);
  const [read] = readWithPyYaml([readFileSync(join(scratch, 'home', 'config.yaml'), 'utf8')]);
  expect(read.get('mcp_servers')).toEqual(new Map(names.map((name) => [name, name])));
});
