// Runs every check from a fresh clone. A failure does not stop the others, so that one run shows all.
import { runStages } from './setup/checks.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { ensurePython } from './setup/python.mjs';
import { task } from './setup/task.mjs';

await task(async () => {
  ensurePackages();
  const python = `"${(process.env.TOOLBOARD_PYTHON = ensurePython())}" -m`;
  // Each of these runs has a cache of its own, or it would throw away the cache of the run before it.
  const mypy = (/** @type {string} */ system) =>
    `${python} mypy --platform=${system} --cache-dir=.mypy_cache/${system}`;

  return runStages([
    // The tests of the packages build the app several times, so nothing that runs the built app can run beside them.
    {
      foreground: { 'playwright, packages': 'node scripts/e2e.mjs --project=packages' },
      background: {
        oxlint: 'npm run --silent lint',
        tsc: 'tsc -b',
        'ruff check': `${python} ruff check`,
        'ruff format': `${python} ruff format --check`,
        mypy: ['linux', 'win32'].map(mypy).join(' && '),
      },
    },
    {
      foreground: { 'playwright, windows': 'node scripts/e2e.mjs --no-build --project=windows' },
      background: {
        // One worker leaves the windows a core for a while, so that both sides end at about the same time.
        'vitest, isolated': 'vitest run --project=isolated --maxWorkers=1',
        'vitest, board': 'vitest run --project=board',
        pytest: `${python} pytest -q`,
        prettier: 'prettier --check .',
      },
    },
  ]);
});
