// Loads the bundled command line with V8's compiled code, which Node 20's own `require` cannot do.
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const packageRoot = path.join(__dirname, '..');
const FOLDER = path.join(packageRoot, 'out', 'cli');

/** @type {Map<string, { script: import('node:vm').Script, exports: unknown }>} */
const chunks = new Map();

/**
 * Another Node finds no cache, and compiles as usual.
 * @param {string} filename
 */
const cacheOf = (filename) => `${filename}.${process.versions.v8}-${process.platform}-${process.arch}.cache`;

/**
 * @param {string} name
 * @returns {unknown}
 */
function load(name) {
  if (!name.startsWith('./')) return require(name);
  const filename = path.join(FOLDER, name);
  let chunk = chunks.get(filename);
  if (!chunk) {
    const cachedData = fs.existsSync(cacheOf(filename)) ? fs.readFileSync(cacheOf(filename)) : undefined;
    const source = `(function (exports, require, module, __filename, __dirname) {${fs.readFileSync(filename, 'utf8')}\n})`;
    chunk = { script: new vm.Script(source, { filename, cachedData }), exports: {} };
    chunks.set(filename, chunk);
    chunk.script.runInThisContext()(chunk.exports, load, chunk, filename, FOLDER);
  }
  return chunk.exports;
}

/** @param {string[]} argv */
exports.run = (argv) => {
  const main = /** @type {typeof import('../electron/cli/main')} */ (load('./main.cjs'));
  return main.run(argv, { packageRoot, pluginSource: path.join(packageRoot, 'hermes-plugin') });
};

/** Keeps the code of every function that has run so far. The build calls it. */
exports.saveCompiledCode = () => {
  for (const [filename, { script }] of chunks) fs.writeFileSync(cacheOf(filename), script.createCachedData());
};
