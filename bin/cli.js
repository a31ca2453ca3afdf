const path = require('node:path');
const { openBundle } = require('./bundle');

const packageRoot = path.join(__dirname, '..');
const folder = path.join(packageRoot, 'out', 'cli');
// The build compiles it. Another Node finds no code, and compiles as usual.
const bundle = openBundle(folder, path.join(folder, `${process.versions.v8}-${process.platform}-${process.arch}`));

/** @param {string[]} argv */
exports.run = (argv) => {
  const main = /** @type {typeof import('../electron/cli/main')} */ (bundle.load('./main.cjs'));
  return main.run(argv, { packageRoot, pluginSource: path.join(packageRoot, 'hermes-plugin') });
};

exports.keepCode = bundle.keepCode;
