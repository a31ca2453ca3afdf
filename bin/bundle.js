// Loads a bundle with the code that V8 compiled for it while it ran. Node's own cache has only each file's top level.
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const vm = require('node:vm');

const DIGEST_BYTES = 20;

/**
 * V8 compares only the source's length, and can crash on damaged code.
 * @param {Buffer} source
 * @param {Buffer} code
 */
const digestOf = (source, code) => createHash('sha1').update(source).update(code).digest();

/**
 * @param {string} file
 * @param {Buffer} source
 */
function readCode(file, source) {
  try {
    const kept = fs.readFileSync(file);
    const code = kept.subarray(DIGEST_BYTES);
    return digestOf(source, code).equals(kept.subarray(0, DIGEST_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} folder The bundle's chunks.
 * @param {string} codeFolder Their compiled code.
 */
exports.openBundle = (folder, codeFolder) => {
  /** @type {Map<string, { script: import('node:vm').Script, source: Buffer, exports: unknown }>} */
  const chunks = new Map();

  /**
   * @param {string} name
   * @returns {unknown}
   */
  function load(name) {
    if (!name.startsWith('./')) return require(name);
    let chunk = chunks.get(name);
    if (!chunk) {
      const filename = path.join(folder, name);
      const source = fs.readFileSync(filename);
      const wrapped = `(function (exports, require, module, __filename, __dirname) {${source.toString()}\n})`;
      const cachedData = readCode(path.join(codeFolder, name), source);
      chunk = { script: new vm.Script(wrapped, { filename, cachedData }), source, exports: {} };
      chunks.set(name, chunk);
      chunk.script.runInThisContext()(chunk.exports, load, chunk, filename, folder);
    }
    return chunk.exports;
  }

  /** Keeps the code of every function that has run so far, unless what was kept before has served. */
  function keepCode() {
    if ([...chunks.values()].every(({ script }) => script.cachedDataRejected === false)) return;
    fs.mkdirSync(codeFolder, { recursive: true });
    for (const name of fs.readdirSync(codeFolder))
      if (name.endsWith('.cjs')) fs.unlinkSync(path.join(codeFolder, name));
    for (const [name, { script, source }] of chunks) {
      const code = script.createCachedData();
      fs.writeFileSync(path.join(codeFolder, name), Buffer.concat([digestOf(source, code), code]));
    }
  }

  return { load, keepCode };
};
