// Bundles the side panel into the one file that Hermes Desktop loads, and fails if its loader would refuse that file.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { ALLOWED_IMPORTS, loaderFaults, neutralise } from './panel/loader-rules.mjs';
import { createPacking } from './panel/packing.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const OUTPUT = join(root, 'hermes-plugin', 'desktop', 'plugin.js');
const ICU_PARSER = '@formatjs/icu-messageformat-parser';

/** @type {import('vite').Plugin} Toolboard only parses with `yaml`, whose classes keep its writer from being shaken out. */
const withoutYamlWriter = {
  name: 'without-yaml-writer',
  enforce: 'pre',
  load(id) {
    const name = /\/yaml\/browser\/dist\/stringify\/(stringify(?:Document|Collection|Pair|String))\.js$/.exec(id)?.[1];
    return name && `export function ${name}() { throw new Error("The side panel lacks yaml's writer"); }`;
  },
};

async function bundle() {
  const packing = createPacking();
  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    mode: 'production',
    root,
    plugins: [packing.plugin, withoutYamlWriter],
    // The messages are packed in parsed form.
    resolve: { alias: { [ICU_PARSER]: fileURLToPath(import.meta.resolve(`${ICU_PARSER}/no-parser.js`)) } },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      target: 'chrome140',
      lib: { entry: 'renderer/panel/plugin.tsx', formats: ['es'] },
      rolldownOptions: {
        external: ALLOWED_IMPORTS,
        checks: { moduleLevelDirective: false, bundlerTimings: false },
        // Each of diff's algorithms makes an instance of itself, which would keep the unused ones.
        treeshake: { moduleSideEffects: [{ test: /[\\/]node_modules[\\/]diff[\\/]/, sideEffects: false }] },
        output: { minify: true, codeSplitting: false, comments: false },
      },
    },
  });

  let [code, styles] = ['', ''];
  for (const file of [result].flat().flatMap((each) => ('output' in each ? each.output : []))) {
    if (file.type === 'chunk') code += file.code;
    else if (file.fileName.endsWith('.css')) styles += String(file.source);
    else throw new Error(`The side panel must be one file, but it needs ${file.fileName}.`);
  }
  return packing.fill(code, styles);
}

export async function buildPanel() {
  const code = neutralise(await bundle());
  const faults = loaderFaults(code);
  if (faults.length > 0) throw new Error(`Hermes Desktop would not load the side panel. ${faults.join(' ')}`);
  mkdirSync(dirname(OUTPUT), { recursive: true });
  writeFileSync(OUTPUT, code);
}
