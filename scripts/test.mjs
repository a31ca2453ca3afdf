// Runs every check from a fresh clone. A failure does not stop the others, so that one run shows all.
import { succeeds } from './setup/programs.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { ensurePython } from './setup/python.mjs';
import { build, command, node, ROOT, task } from './setup/task.mjs';

await task(async () => {
  ensurePackages();
  const interpreter = (process.env.TOOLBOARD_PYTHON = ensurePython());
  const python = (/** @type {string[]} */ ...args) => succeeds(interpreter, ['-m', ...args], { cwd: ROOT });

  const checks = {
    build,
    prettier: () => command('prettier --check .'),
    oxlint: () => command('npm run --silent lint'),
    tsc: () => command('tsc -b'),
    'ruff check': () => python('ruff', 'check'),
    'ruff format': () => python('ruff', 'format', '--check'),
    // Each of these runs has a cache of its own, or it would throw away the cache of the run before it.
    mypy: () =>
      ['linux', 'darwin', 'win32'].every((system) =>
        python('mypy', `--platform=${system}`, `--cache-dir=.mypy_cache/${system}`),
      ),
    pytest: () => python('pytest', '-q'),
    vitest: () => command('vitest run'),
    playwright: () => node('scripts/e2e.mjs'),
  };

  const results = Object.entries(checks).map(([name, check]) => {
    console.log(`\n== ${name}`);
    const start = Date.now();
    return { name, passed: check(), seconds: Math.round((Date.now() - start) / 1000) };
  });
  console.log();
  for (const { name, passed, seconds } of results)
    console.log(`${passed ? 'ok    ' : 'FAILED'} ${name} (${seconds} s)`);
  return results.every(({ passed }) => passed);
});
