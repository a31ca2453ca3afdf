import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tempFolder, writeFiles } from '../testing/folders';
import { Environment } from './environment';

const python = process.env.TOOLBOARD_PYTHON ?? '';

function read(home: string, text: string) {
  writeFiles(home, { '.env': text });
  const environment = new Environment(home, undefined, { B: 'shell', HERMES_MANAGED_DIR: join(home, 'none') });
  return ['A', 'B'].map((name) => environment.get(name) ?? null);
}

test.for([
  ['A=x#c', 'x#c'],
  ['A=x #c', 'x'],
  ['A= #c', ''],
  ['export A = "x\\ny" # c', 'x\ny'],
  ["A='${B}\\n'", 'shell\\n'],
  ['A=${C:-else}$B', 'else$B'],
  ['B=\nA=${B:-else}', ''],
  ['\uFEFFA="x\r\n  y"\r\n', 'x\ny'],
  ['A=1\nA=2', '2'],
  ['B="open\nA=1', '1'],
  ['A="x"y', null],
  ['A', null],
] as const)('reads %j', ([text, value]) => {
  expect(read(tempFolder(), text)[0]).toBe(value);
});

// Hermes trims each line that is no comment before it loads the file.
const LOAD_EACH = `
import dotenv, io, json, logging, os, sys
logging.disable()
def load(text):
    os.environ.pop("A", None)
    os.environ["B"] = "shell"
    lines = [line.rstrip("\\n") for line in io.StringIO(text, newline=None)]
    tidy = "".join((line if line.strip().startswith("#") else line.strip()) + "\\n" for line in lines)
    dotenv.load_dotenv(stream=io.StringIO(tidy), override=True)
    return [os.environ.get(name) for name in "AB"]
print(json.dumps([load(text) for text in json.load(sys.stdin.buffer)]))`;

test('reads generated files as python-dotenv does', ({ skip }) => {
  skip(
    !python || spawnSync(python, ['-c', 'import dotenv']).status !== 0,
    'set TOOLBOARD_PYTHON to a Python that has python-dotenv',
  );
  const piece = fc.constantFrom(...'x é n = # " " \' \' \\ $ } ${A} ${B} ${C:-d} ${B:-}'.split(' '), ' ', '\t', '\n');
  const start = fc.constantFrom('A=', 'B=', 'A="', "A='", ' export A = ', "'A'=", 'B', '#', 'export ', '');
  const line = fc.tuple(
    start,
    fc.string({ unit: piece, maxLength: 5 }),
    fc.constantFrom('\n', '\r\n', '"\n', "'\n", '\r', ''),
  );
  const texts = fc.sample(
    fc.array(line, { maxLength: 4 }).map((lines) => lines.flat().join('')),
    { seed: 1, numRuns: 3000 },
  );

  const expected = JSON.parse(
    execFileSync(python, ['-c', LOAD_EACH], { input: JSON.stringify(texts), encoding: 'utf8' }),
  );
  const home = tempFolder();
  for (const [at, text] of texts.entries()) expect(read(home, text), JSON.stringify(text)).toEqual(expected[at]);
});
