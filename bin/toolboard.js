#!/usr/bin/env node
// CommonJS, because starting Node's ES module loader is a good part of a short command's time.
void require('./cli')
  .run(process.argv.slice(2))
  .then((code) => (process.exitCode = code));
