// Bundles the side panel into the one file that Hermes Desktop loads, and fails if its loader would refuse that file.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deflateRawSync } from 'node:zlib';
import { build, parseAst, runnerImport, Visitor } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const OUTPUT = join(root, 'hermes-plugin', 'desktop', 'plugin.js');

/** Hermes 0.20 cuts a longer file without a word. */
export const MAX_BYTES = 512 * 1024;
const ALLOWED_IMPORTS = ['@hermes/plugin-sdk', 'react', 'react/jsx-runtime'];
/** The loader takes these words before a quoted text for an import, wherever they stand. */
const LOOKS_LIKE_IMPORT = /(?:from\s*|import\s*\(\s*|import\s+)(['"])([^'"]+)\1/g;

const MESSAGES = /shared\/messages\/(?:en|[a-z]{2}-[A-Z]{2})\/index\.ts$/;
const RELEASE = /shared\/catalog\/releases\/[^/]+\.json$/;
const STYLES = 'virtual:panel-styles';
/** The first parts of the message ids that only the Python half sends. */
const SENT_BY_PYTHON = ['host'];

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
    Literal: (node) => void (typeof node.value === 'string' && texts.push(node)),
    TemplateElement: (node) => void texts.push(node),
  }).visit(parseAst(code));
  return code.replace(/from(?=\s*['"])|import(?=\s*\(\s*['"]|\s+['"])/g, (word, /** @type {number} */ at) =>
    texts.some(({ start, end }) => start <= at && at < end) ? word.replace('m', '\\x6d') : word,
  );
}

/** Text and tables take less than half the room when deflated. The page inflates them as the module loads. */
const pack = (/** @type {unknown} */ value) => deflateRawSync(JSON.stringify(value), { level: 9 }).toString('base64');

const unpacked = (/** @type {string} */ placeholder) =>
  `(await new Response(new Blob([Uint8Array.from(atob("${placeholder}"), (byte) => byte.charCodeAt(0))]).stream()` +
  `.pipeThrough(new DecompressionStream('deflate-raw'))).json())`;

/**
 * Less the groups of messages that the code never names, which are those of the window's other pages.
 * @param {Record<string, string>} catalog
 * @param {string} code
 */
function usedMessages(catalog, code) {
  const groups = new Set([
    ...SENT_BY_PYTHON,
    ...[...code.matchAll(/[`'"]([\w-]+)(?=[.`'"])/g)].map(([, name]) => name),
  ]);
  return Object.fromEntries(Object.entries(catalog).filter(([id]) => groups.has(id.split('.')[0])));
}

async function bundle() {
  /** @type {Map<string, (code: string) => unknown>} What to pack in each placeholder's place, once the code is known. */
  const packed = new Map();
  const placeholderFor = (/** @type {(code: string) => unknown} */ value) => {
    const placeholder = `@@packed${packed.size}@@`;
    packed.set(placeholder, value);
    return unpacked(placeholder);
  };
  let styles = '';

  /** @type {import('vite').Plugin} */
  const packData = {
    name: 'pack-data',
    enforce: 'pre',
    async resolveId(source, importer) {
      if (source === STYLES) return `\0${STYLES}`;
      const { id = '' } = (source.startsWith('.') && (await this.resolve(source, importer))) || {};
      // Under another ending, so that Vite does not read it as JSON or TypeScript.
      return MESSAGES.test(id) || RELEASE.test(id) ? `\0${id}.js` : undefined;
    },
    async load(id) {
      if (id === `\0${STYLES}`) return `export default ${placeholderFor(() => styles)};`;
      const file = id.slice(1, -'.js'.length);
      if (RELEASE.test(file)) return `export default ${placeholderFor(() => JSON.parse(readFileSync(file, 'utf8')))};`;
      if (!MESSAGES.test(file)) return undefined;
      /** @type {{ module: Record<string, Record<string, string>> }} */
      const { module } = await runnerImport(file, { configFile: false, logLevel: 'warn' });
      return Object.entries(module)
        .map(([name, catalog]) => `export const ${name} = ${placeholderFor((code) => usedMessages(catalog, code))};`)
        .join('\n');
    },
  };

  const result = await build({
    configFile: false,
    logLevel: 'warn',
    publicDir: false,
    mode: 'production',
    root,
    plugins: [packData],
    define: { 'process.env.NODE_ENV': '"production"' },
    oxc: { jsx: { development: false } },
    build: {
      write: false,
      target: 'chrome140',
      lib: { entry: 'renderer/panel/plugin.tsx', formats: ['es'] },
      rolldownOptions: {checks: { moduleLevelDirective: false },  external: ALLOWED_IMPORTS, output: { minify: true, codeSplitting: false, comments: false } },
    },
  });

  let code = '';
  for (const file of [result].flat().flatMap((each) => ('output' in each ? each.output : []))) {
    if (file.type === 'chunk') code += file.code;
    else if (file.fileName.endsWith('.css')) styles += String(file.source);
    else throw new Error(`The side panel must be one file, but it needs ${file.fileName}.`);
  }
  return code.replace(/@@packed\d+@@/g, (placeholder) => pack(packed.get(placeholder)?.(code)));
}

export async function buildPanel() {
  const code = neutralise(await bundle());
  const faults = loaderFaults(code);
  if (faults.length > 0) throw new Error(`Hermes Desktop would not load the side panel. ${faults.join(' ')}`);
  mkdirSync(dirname(OUTPUT), { recursive: true });
  writeFileSync(OUTPUT, code);
}
