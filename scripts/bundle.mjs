// How a program or a page is bundled. Paths are relative to the checkout.
import react from '@vitejs/plugin-react';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const common = /** @type {const} */ ({ configFile: false, logLevel: 'warn', publicDir: false, mode: 'production' });

// Vite takes React's build from this variable, whatever the mode.
process.env.NODE_ENV = 'production';

/**
 * CommonJS starts sooner than ES modules, and is all that a sandboxed preload can be.
 * @param {string} entry
 * @param {string} outDir
 */
export const forNode = (entry, outDir) =>
  build({
    ...common,
    root,
    // yaml's build for Node is CommonJS, which cannot be tree-shaken.
    resolve: { alias: [{ find: /^yaml$/, replacement: join(root, 'node_modules/yaml/browser/index.js') }] },
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir,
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

/**
 * @param {string} folder The one with index.html.
 * @param {string} outDir
 */
export const forWindow = (folder, outDir) =>
  build({
    ...common,
    root: join(root, folder),
    base: './',
    plugins: [react()],
    build: {
      outDir: join(root, outDir),
      emptyOutDir: true,
      target: 'chrome140',
      // The main process serves one flat folder.
      assetsDir: '',
      modulePreload: false,
      reportCompressedSize: false,
      // The script comes from disk.
      chunkSizeWarningLimit: 1000,
    },
  });
