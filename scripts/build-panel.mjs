// Bundles the side panel into the one file that Hermes Desktop loads.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { COMMON } from './bundle.mjs';
import { ROOT } from './setup/task.mjs';

const OUTPUT = join(ROOT, 'hermes-plugin', 'desktop', 'plugin.js');
/** Hermes 0.20 cuts a longer file without a word. */
const MAX_BYTES = 512 * 1024;
/** All that Hermes lets a plugin import, with the name that each has in the bundle. */
const FROM_HERMES = { '@hermes/plugin-sdk': 'sdk', react: 'react', 'react/jsx-runtime': 'jsx' };
const NAMES = Object.values(FROM_HERMES).join();

/** A module whose default export takes Hermes' modules and gives the plugin. */
async function bundle() {
  const globals = { ...FROM_HERMES, 'virtual:panel-styles': 'styles' };
  const result = await build({
    ...COMMON,
    root: ROOT,
    define: { 'process.env.NODE_ENV': '"production"' },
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
  // A view has only a part of Hermes' window, and what the style sheets say of a narrow window holds for it.
  styles = styles.replaceAll(/@media ?\(width ?</g, '@container view (width<');
  return `export default (${NAMES}) => { const styles = ${JSON.stringify(styles)}; ${code}; return plugin; };`;
}

/**
 * `hermes profile export` cuts what starts like a key or a phone number. A space breaks those up, and `atob` reads past it.
 * @param {Buffer} bytes
 */
const asBase64 = (bytes) =>
  bytes
    .toString('base64')
    .replaceAll('=', '')
    .replaceAll(/ey(?=J)|A(?=Iza|KIA|AAA)|\+(?=\d)/g, '$& ');

/**
 * Even without its messages the code is over the limit, so the file holds it compressed. That also keeps Hermes' loader
 * from taking a text's `from "cli"` for an import, and its export from rewriting `token = …`.
 * @param {string} module
 */
const selfUnpacking = (module) => `// Toolboard's side panel, built from renderer/panel and compressed with gzip.
${Object.entries(FROM_HERMES)
  .map(([source, name]) => `import * as ${name} from '${source}';`)
  .join('\n')}
const bytes = Uint8Array.from(atob('${asBase64(gzipSync(module))}'), (byte) => byte.charCodeAt(0));
const code = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).blob();
const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
export default (await import(url).finally(() => URL.revokeObjectURL(url))).default(${NAMES});
`;

export async function buildPanel() {
  const file = selfUnpacking(await bundle());
  if (file.length > MAX_BYTES) throw new Error(`The side panel has ${file.length} bytes; Hermes reads ${MAX_BYTES}.`);
  mkdirSync(dirname(OUTPUT), { recursive: true });
  writeFileSync(OUTPUT, file);
}
