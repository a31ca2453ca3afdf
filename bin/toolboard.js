#!/usr/bin/env node
const { join } = require('node:path');

const packageRoot = join(__dirname, '..');
/** @type {typeof import('../electron/cli/main')} */
const { run } = require(join(packageRoot, 'out', 'cli', 'main.cjs'));

void run(process.argv.slice(2), { packageRoot, pluginSource: join(packageRoot, 'hermes-plugin') }).then(
  (code) => (process.exitCode = code),
);
