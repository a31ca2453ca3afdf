// Bundles everything into out/, so that running needs no package but Electron.
import react from '@vitejs/plugin-react';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { buildPanel } from './build-panel.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const common = /** @type {const} */ ({ configFile: false, logLevel: 'warn', publicDir: false, mode: 'production' });

/**
 * CommonJS starts sooner than ES modules, and is all that a sandboxed preload can be.
 * @param {string} name
 * @param {string} entry
 */
const forNode = (name, entry) =>
  build({
    ...common,
    root,
    // yaml's build for Node is CommonJS, which cannot be tree-shaken.
    resolve: { alias: [{ find: /^yaml$/, replacement: join(root, 'node_modules/yaml/browser/index.js') }] },
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir: join('out', name),
      target: 'node20',
      rolldownOptions: {
        external: ['electron'],
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          dynamicImportInCjs: false,
        },
      },
    },
  });

const forWindow = () =>
  build({
    ...common,
    root: join(root, 'renderer'),
    base: './',
    plugins: [react()],
    build: {
      outDir: join(root, 'out', 'renderer'),
      emptyOutDir: true,
      target: 'chrome140',
      // The main process serves one flat folder.
      assetsDir: '',
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
    },
  });

// Vite takes React's build from this variable, whatever the mode.
process.env.NODE_ENV = 'production';

await Promise.all([
  forNode('main', 'electron/main/main.ts'),
  forNode('preload', 'electron/preload/preload.ts'),
  forNode('cli', 'electron/cli/main.ts'),
  forWindow(),
  buildPanel(),
]);

execFileSync(process.execPath, [join(root, 'scripts', 'warm-cli.mjs')], { stdio: ['ignore', 'ignore', 'inherit'] });
