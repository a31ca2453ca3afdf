// Bundles the side panel's two halves: the one file that Hermes Desktop loads, and the board that its backend runs.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { COMMON, forNode } from './bundle.mjs';
import { ROOT } from './setup/task.mjs';

const PAGE = join(ROOT, 'hermes-plugin', 'desktop', 'plugin.js');
const BOARD = join(ROOT, 'hermes-plugin', 'board');
/** Hermes 0.20 reads only this much of a plugin's page, and gives no error for a longer one. */
const MAX_BYTES = 512 * 1024;
/** All that Hermes lets a plugin import, with the name that each has in the bundle. */
const FROM_HERMES = { '@hermes/plugin-sdk': 'sdk', react: 'react', 'react/jsx-runtime': 'jsx' };
/** Hermes 0.20's loader takes a match of this for an import, even inside a string, and then refuses the whole panel. */
const LIKE_AN_IMPORT = /.{0,40}(from\s*|import\s*\(\s*|import\s+)['"].{0,40}/;

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/**
 * The version by which the panel's page and its board tell that they fit together. They may be built on two machines,
 * so it is a hash of the source in `shared/`, and not of the bundles.
 */
function versionOfSource() {
  const folder = join(ROOT, 'shared');
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path.endsWith('.ts') && !/\.test\.|testing\//.test(path));
  const texts = paths.toSorted().map((path) => readFileSync(join(folder, path), 'utf8').replaceAll('\r\n', '\n'));
  return sha256(texts.join('\0')).slice(0, 16);
}

/** @param {Record<string, string>} define */
async function buildPage(define) {
  const globals = { ...FROM_HERMES, 'virtual:panel-styles': 'styles' };
  const result = await build({
    ...COMMON,
    root: ROOT,
    define: { ...define, 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      target: 'chrome140',
      lib: { entry: 'renderer/panel/plugin.tsx', formats: ['iife'], name: 'plugin' },
      rolldownOptions: {
        external: Object.keys(globals),
        checks: { moduleLevelDirective: false, bundlerTimings: false },
        output: { globals, minify: true, comments: false },
      },
    },
  });

  let [code, styles] = ['', ''];
  for (const file of [result].flat().flatMap((each) => ('output' in each ? each.output : []))) {
    if (file.type === 'chunk') code += file.code;
    else if (file.fileName.endsWith('.css')) styles += String(file.source);
    else throw new Error(`The side panel must be one file, but it needs ${file.fileName}.`);
  }
  // The panel fills only a part of Hermes' window, so the rules for a narrow window must go by the panel's own width.
  styles = styles.replaceAll(/@media ?\(width ?</g, '@container view (width<');
  // `hermes profile export` would blank a text that starts like a phone number, such as an example of an id.
  code = code.replaceAll(/(?<=[:=(,]`)\+(?=\d{7})/g, '\\x2b');
  const body = `const styles = ${JSON.stringify(styles)};\n${code}\nexport default plugin;\n`;
  const stray = LIKE_AN_IMPORT.exec(body)?.[0];
  if (stray) throw new Error(`Hermes would take this in the side panel for an import: ${stray}`);

  const imports = Object.entries(FROM_HERMES).map(([source, name]) => `import * as ${name} from '${source}';\n`);
  const file = Buffer.from(`// Toolboard's side panel, built from renderer/panel.\n${imports.join('')}${body}`);
  if (file.length > MAX_BYTES) throw new Error(`The side panel has ${file.length} bytes; Hermes reads ${MAX_BYTES}.`);
  mkdirSync(dirname(PAGE), { recursive: true });
  writeFileSync(PAGE, file);
}

/** @param {Record<string, string>} define */
async function buildBoard(define) {
  await forNode('electron/panel/main.ts', BOARD, { define, minify: true });
  const lines = readdirSync(BOARD).map((name) => `${sha256(readFileSync(join(BOARD, name)))}  ${name}\n`);
  writeFileSync(join(BOARD, 'files.sha256'), lines.join(''));
}

export async function buildPanel() {
  const define = { PANEL_VERSION: JSON.stringify(versionOfSource()) };
  await Promise.all([buildPage(define), buildBoard(define)]);
}
