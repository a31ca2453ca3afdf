import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder, writeFiles } from '../testing/folders';
import { Environment } from './environment';
import { ENCODINGS, envFiles } from './testing/env-files';

const { HERMES_PYTHON } = process.env;

function read(home: string, content: string | Buffer) {
  writeFiles(home, { '.env': content });
  const environment = new Environment(home, undefined, { B: 'shell', HERMES_MANAGED_DIR: join(home, 'none') });
  return {
    values: ['A', 'B'].map((name) => environment.get(name) ?? null),
    slips: environment.slips.map(({ kind, line, lastLine }) => `${kind} ${line}-${lastLine}`),
  };
}

test.for([
  ['A=x#c', 'x#c'],
  ['A=x #c', 'x'],
  ['A=#c', '#c'],
  ['A="" # c', ''],
  ['\n# c\nA=  # c', '# c', 'comment 3-3'],
  ['export A = "x\\ny" # c', 'x\ny'],
  ["A='${B}\\n'", 'shell\\n'],
  ['A=${C:-else}$B', 'else$B'],
  ['B=\nA=${B:-else}', ''],
  ['\uFEFFA="x\r\n  y"\r\n', 'x\ny'],
  ['A=1\nA=2', '2'],
  ['A="C:\\\\x\\\\"\nB=1', 'C:\\x\\'],
  ['B="C:\\\\x\\\\"\nA=1\nC="y"', null, 'unread 1-3'],
  ['B="C:\\\\x\\\\"\nA=1\n# 5"', null, 'unread 1-3'],
  ['B="open\nA=1', '1', 'unread 1-1'],
  ['A="x"y', null, 'unread 1-1'],
  ['set A=1', null, 'unread 1-1'],
  ['A', null],
] as const)('reads %j', ([text, value, ...slips]) => {
  expect(read(tempFolder(), text)).toEqual({ values: [value, expect.anything()], slips });
});

const SAMPLE = 'A=1\r\n# ação\r\nB=  # note\r\n';
const ENCODED = Object.values(ENCODINGS).map((encode) => encode(SAMPLE));

test.for(Object.entries(ENCODINGS))('%s gives what a clean file gives', ([, encode]) => {
  expect(read(tempFolder(), encode(SAMPLE))).toEqual({ values: ['1', '# note'], slips: ['comment 3-3'] });
});

/** Gives each file to `load`, which `definitions` has, and to this Host. */
function readBoth(python: string, definitions: string, files: readonly Buffer[]) {
  const home = tempFolder();
  const script = `
import json, logging, os, pathlib, sys
logging.disable()
home = pathlib.Path.cwd()
${definitions}
def load_file(content):
    (home / ".env").write_bytes(bytes.fromhex(content))
    return load()
print(json.dumps([load_file(content) for content in json.load(sys.stdin)]))`;
  const output = execFileSync(python, ['-B', '-c', script], {
    cwd: home,
    env: { ...process.env, HOME: home, HERMES_HOME: home, HERMES_MANAGED_DIR: join(home, 'none') },
    input: JSON.stringify(files.map((file) => file.toString('hex'))),
    encoding: 'utf8',
  });
  const answers: unknown[] = JSON.parse(output);
  return files.map((file, at) => ({ text: JSON.stringify(String(file)), ours: read(home, file), theirs: answers[at] }));
}

const filesOf = (count: number) => [...ENCODED, ...envFiles(count).map((text) => Buffer.from(text))];

const BY_HERMES = `
from hermes_cli import env_loader
os.environ = dict(os.environ)  # The real one refuses some generated names.
def load():
    os.environ.pop("A", None)
    os.environ["B"] = "shell"
    env_loader._sanitize_env_file_if_needed(home / ".env")
    env_loader._load_dotenv_with_fallback(home / ".env", override=True)
    return [os.environ.get(name) for name in "AB"]`;

test.skipIf(!HERMES_PYTHON)('with HERMES_PYTHON, generated files are read as Hermes reads them', () => {
  for (const { text, ours, theirs } of readBoth(HERMES_PYTHON!, BY_HERMES, filesOf(600)))
    expect(ours.values, text).toEqual(theirs);
});
