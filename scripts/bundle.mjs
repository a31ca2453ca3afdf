// How a program or a page is bundled. Paths are relative to the checkout.
import react from '@vitejs/plugin-react';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from './setup/task.mjs';

export const COMMON = /** @type {const} */ ({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  mode: 'production',
});

// Vite picks React's production build by this variable, and not by `mode`.
process.env.NODE_ENV = 'production';

/**
 * Bundles a program for Node as CommonJS, which starts sooner than ES modules and is the only format for a sandboxed
 * preload script.
 * @param {string} entry
 * @param {string} outDir
 * @param {{ define?: Record<string, string>, minify?: boolean }} [options]
 */
export const forNode = (entry, outDir, { define, minify = false } = {}) =>
  build({
    ...COMMON,
    define,
    root: ROOT,
    // yaml's build for Node is CommonJS, which cannot be tree-shaken.
    resolve: { alias: [{ find: /^yaml$/, replacement: join(ROOT, 'node_modules/yaml/browser/index.js') }] },
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir,
      minify,
      target: 'node20',
      rolldownOptions: {
        external: ['electron'],
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: '[name]-[hash].cjs',
          dynamicImportInCjs: false,
          // Node decodes and parses a file faster if all of it is ASCII. Comments would bring other characters in.
          minify: { compress: minify, mangle: minify, codegen: { removeWhitespace: minify, asciiOnly: true } },
          comments: false,
          // What every start needs goes into one file, which loads faster than dozens of small ones.
          codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] },
        },
      },
    },
  });

/**
 * @param {string} folder The folder that has the page's index.html.
 * @param {string} outDir
 */
export const forWindow = (folder, outDir) =>
  build({
    ...COMMON,
    root: join(ROOT, folder),
    base: './',
    plugins: [react()],
    build: {
      outDir: join(ROOT, outDir),
      emptyOutDir: true,
      target: 'chrome140',
      rolldownOptions: { checks: { bundlerTimings: false } },
      // The main process serves one flat folder.
      assetsDir: '',
      modulePreload: false,
      reportCompressedSize: false,
      // Vite's warning is meant for downloads, and this script is read from disk.
      chunkSizeWarningLimit: 1000,
    },
  });
