#!/usr/bin/env node
// CommonJS, because starting Node's ES module loader is a good part of a short command's time.
const path = require('node:path');

const packageRoot = path.join(__dirname, '..');
const { run } = require(path.join(packageRoot, 'out', 'cli', 'main.cjs'));

void run(process.argv.slice(2), { packageRoot, pluginSource: path.join(packageRoot, 'hermes-plugin') }).then(
  (/** @type {number} */ code) => (process.exitCode = code),
);
